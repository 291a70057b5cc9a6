// Things that the server hands out, and that must be handed back.
#pragma once

#include <memory>
#include <string_view>

#include "server_api.hpp"

namespace rankring::valkey {

struct hand_back {
  void operator()(api::string* text) const noexcept { api::free_string(nullptr, text); }
  void operator()(api::user* user) const noexcept { api::release_user(user); }
  void operator()(api::reply* reply) const noexcept { api::free_reply(reply); }
  void operator()(api::info* info) const noexcept { api::free_info(nullptr, info); }
};

template <class Thing>
using owned = std::unique_ptr<Thing, hand_back>;

inline owned<api::string> make_string(std::string_view bytes) noexcept {
  return owned<api::string>(api::create_string(nullptr, bytes.data(), bytes.size()));
}

}  // namespace rankring::valkey
