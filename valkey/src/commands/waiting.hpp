// The forms of the pops and the transfers that wait for a member.
#pragma once

#include "commands/guard.hpp"
#include "commands/open_list.hpp"
#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "commands/taking.hpp"
#include "owned.hpp"
#include "safeguards/acl_categories.hpp"
#include "safeguards/paused_keys.hpp"
#include "server_allocator.hpp"
#include "server_api.hpp"

namespace rankring::valkey::commands {

template <taking Take>
struct with_timeout {
  Take take;
  long long milliseconds;
};

/// What is kept of a client while it waits. The server keeps the words of its command.
class waiter : public in_server_memory {
 public:
  explicit waiter(api::context* context) noexcept
      : user_name_(api::user_name(context, api::client_id(context))) {
    // Another module's own clients and users are not in the ACLs, and cannot be looked up again.
    if (user_name_ && !find_user()) user_name_.reset();
  }

  static waiter& of(api::context* context) noexcept {
    return *static_cast<waiter*>(api::data_of_blocked(context));
  }

  /// Refuses the command if the user has been deleted, or may no longer run it on these keys.
  void check_rights(api::context* context, api::string** words, int count) const {
    if (!user_name_) return;
    const owned<api::user> user = find_user();
    if (!user || !may_run(context, user.get(), words, count)) {
      throw refusal("NOPERM this user may no longer run this command on these keys");
    }
  }

  /// The server lets a client go only some time after its reply. Redis 7.2.8 and 7.2.11 still time
  /// it out meanwhile.
  bool has_reply = false;

 private:
  owned<api::user> find_user() const noexcept {
    return owned<api::user>(api::find_user(user_name_.get()));
  }

  bool may_run(api::context* context, api::user* user, api::string** words, int count) const {
    if (api::check_rights_in) {
      return api::check_rights_in(user, words, count, api::database(context), nullptr) == api::ok;
    }
    if (api::check_rights(user, words, count) != api::ok) return false;
    return !acl_categories::server_lacks_them() ||
           acl_categories::allow(user_name_.get(), user, words, count);
  }

  owned<api::string> user_name_;
};

/// A module cannot make the server evict keys. A server that does evict is often a little past its
/// limit, and evicts before its next command, so only one that does not is taken to be full.
inline void check_memory(api::context* context) {
  const int state = api::context_flags(context);
  if ((state & api::state::past_maxmemory) && !(state & api::state::evicts_keys)) {
    throw refusal("OOM command not allowed when used memory > 'maxmemory'.");
  }
}

/// The server calls this for each client that waits for a key, the oldest first, when the key gets
/// a value. A client waits on if those before it left nothing, if the value is of another type,
/// or if writes are paused.
template <auto Read>
api::status on_ready(api::context* context, api::string** words, int count) noexcept {
  if (paused_keys::hold_back(context)) return api::failed;
  waiter& client = waiter::of(context);
  guard(context, words, count, [&](request& in) {
    client.has_reply = true;  // also if something is thrown
    const auto take = Read(in).take;
    for (api::string* name : take.what.sources) {
      open_list source(in, name, api::for_writing);
      if (source->empty()) continue;
      // The server checked both when the command came, which may be long ago.
      client.check_rights(context, words, count);
      if (take.adds_memory) check_memory(context);
      return take.run(in, source);
    }
    client.has_reply = false;
  });
  return client.has_reply ? api::ok : api::failed;
}

inline api::status on_timeout(api::context* context, api::string** /*words*/,
                              int /*count*/) noexcept {
  if (!waiter::of(context).has_reply) api::reply_nil_array(context);
  return api::ok;
}

inline void on_release(api::context* /*context*/, void* client) noexcept {
  delete static_cast<waiter*>(client);
}

/// The command whose words `Read` reads.
template <auto Read>
void take_or_wait(request& in) {
  const auto [take, milliseconds] = Read(in);
  if (try_now(in, take)) return;
  if (api::context_flags(in.context()) & api::state::must_not_block) {
    return take.what.reply_nothing(in);
  }

  const word_span keys = take.what.sources;
  auto* const client = new waiter(in.context());
  if (!api::block_on_keys(in.context(), on_ready<Read>, on_timeout, on_release, milliseconds,
                          keys.data(), static_cast<int>(keys.size()), client)) {
    delete client;
    refuse("the server does not let a subscribed connection wait");
  }
}

}  // namespace rankring::valkey::commands
