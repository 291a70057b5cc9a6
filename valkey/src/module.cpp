// Loading the module: its name, its options, its type and its commands.
#include <rankring/version.hpp>

#include "commands/registry.hpp"
#include "data_type.hpp"
#include "member.hpp"
#include "server_api.hpp"

namespace rankring::valkey {
namespace {

constexpr const char* module_name = "rankring";
constexpr int module_version =
    RANKRING_VERSION_MAJOR * 10'000 + RANKRING_VERSION_MINOR * 100 + RANKRING_VERSION_PATCH;

api::status load(api::context* context, int argument_count) {
  const auto fail = [context](const char* cause, const char* subject) {
    api::log(context, "warning", "cannot load %s: %s %s", module_name, cause, subject);
    return api::failed;
  };
  if (const char* missing = api::bind(context)) {
    return fail("it needs Valkey, or Redis 7.0 or later, and this server lacks", missing);
  }
  // A second load shares its variables with the first, whose lists depend on the hash's secret.
  if (api::name_is_taken(module_name)) return fail("there is already a module", module_name);
  if (argument_count > 0) return fail("it takes", "no arguments");

  api::name_module(context, module_name, module_version, api::interface_version);
  // The module has no data outside its keys, so it need not know when they are loaded or migrated.
  // It does not handle Valkey's forkless saves. Those hold a command back until its keys are saved,
  // but a waiter that wakes edits its keys outside any command.
  api::set_options(context, api::option::handles_io_errors | api::option::signals_changes_itself |
                                api::option::handles_async_loading |
                                (api::is_valkey ? api::option::handles_atomic_slot_migration : 0));
  api::random_bytes(reinterpret_cast<unsigned char*>(&member_hash::secret),
                    sizeof(member_hash::secret));

  if (!register_type(context)) return fail("the server refused", "its type");
  if (const char* refused = commands::register_all(context)) {
    return fail("the server refused", refused);
  }
  return api::ok;
}

}  // namespace
}  // namespace rankring::valkey

// NOLINTNEXTLINE(readability-identifier-naming): both servers look for this name.
extern "C" [[gnu::visibility("default")]] int RedisModule_OnLoad(
    rankring::valkey::api::context* context, void* /*arguments*/, int argument_count) {
  return static_cast<int>(rankring::valkey::load(context, argument_count));
}
