#pragma once

#include <memory>

#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

/// A key, open for one command. A missing one reads as an empty list.
class open_list {
 public:
  /// Opens a key of any type. Until `check_type`, one of another type reads as empty too.
  open_list(const request& in, api::string* name, int mode)
      : context_(in.context()), name_(name), key_(api::open_key(context_, name, mode)) {
    // For reading, a missing key is null too.
    if (!key_ && mode == api::for_writing) refuse("the server did not open the key for writing");
    if (api::type_of_value(key_) == list_type) list_ = static_cast<list*>(api::get_value(key_));
  }

  open_list(const open_list&) = delete;
  open_list& operator=(const open_list&) = delete;
  ~open_list() { api::close_key(key_); }

  void check_type() const {
    if (!list_ && api::key_type(key_) != api::missing_key) {
      throw refusal("WRONGTYPE Operation against a key holding the wrong kind of value");
    }
  }

  api::string* name() const noexcept { return name_; }
  bool is_named(const api::string* other) const noexcept {
    return api::view(name_) == api::view(other);
  }

  const member_map& operator*() const noexcept { return (list_ ? *list_ : nothing).members(); }
  const member_map* operator->() const noexcept { return &**this; }

  /// The members, to be changed. A missing key is not created before `commit`.
  member_map& edit() {
    if (!list_) {
      unstored_ = std::make_unique<list>();
      list_ = unstored_.get();
    }
    return list_->members();
  }

  /// Ends an edit: creates or deletes the key, and tells those who watch, cache or wait for it.
  void commit(const char* event) {
    const bool emptied = list_->members().empty();
    if (emptied) {
      list_ = nullptr;
      api::insist(api::delete_key(key_));
    } else {
      list_->settle();
    }
    if (unstored_) {
      api::insist(api::set_value(key_, list_type, unstored_.release()));
      api::signal_ready(context_, name_);
    }
    api::signal_modified(context_, name_);
    api::insist(api::notify(context_, api::module_event, event, name_));
    if (emptied) api::insist(api::notify(context_, api::generic_event, "del", name_));
  }

 private:
  static inline const list nothing;

  api::context* context_;
  api::string* name_;
  api::key* key_;
  list* list_ = nullptr;
  std::unique_ptr<list> unstored_;
};

/// An `open_list` whose type has been checked. All words must have been read, so that bad syntax is
/// reported first.
template <int Mode>
struct checked_list : open_list {
  checked_list(const request& in, api::string* name) : open_list(in, name, Mode) {
    in.expect_end();
    check_type();
  }
};

using list_to_read = checked_list<api::for_reading>;
using list_to_write = checked_list<api::for_writing>;

}  // namespace rankring::valkey
