#pragma once

#include <exception>
#include <stdexcept>

#include "commands/refusal.hpp"
#include "commands/request.hpp"
#include "list.hpp"
#include "server_api.hpp"

namespace rankring::valkey {

/// Runs `body(request)` for the server, which is C: whatever is thrown becomes the error reply.
/// So that this is the only reply, a command does all that can throw before it begins its own.
/// The map checks its own limits, and has changed nothing if it throws.
void guard(api::context* context, api::string** words, int count, auto body) noexcept {
  static_assert(member_map::max_size() == 1'073'741'824);
  try {
    request in(context, words, count);
    body(in);
  } catch (const refusal& error) {
    api::reply_error(context, error.what());
  } catch (const std::overflow_error&) {
    api::reply_error(context, "ERR the total weight would pass the limit of 9223372036854775807");
  } catch (const std::length_error&) {
    api::reply_error(context, "ERR the list would pass the limit of 1073741824 members");
  } catch (const std::exception& error) {
    api::log(context, "warning", "a command failed: %s", error.what());
    api::reply_error(context, "ERR the command failed; the server's log has the cause");
  }
}

}  // namespace rankring::valkey
