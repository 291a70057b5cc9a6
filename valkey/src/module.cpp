// Loading the module: its name, its options, its type, its commands and its events.
#include <cstdint>

#include <rankring/version.hpp>

#include "commands/registry.hpp"
#include "data_type.hpp"
#include "member.hpp"
#include "safeguards/full_sync.hpp"
#include "safeguards/paused_keys.hpp"
#include "safeguards/replica_check.hpp"
#include "safeguards/save_points.hpp"
#include "server_api.hpp"

namespace rankring::valkey {
namespace {

constexpr const char* module_name = "rankring";
constexpr int module_version =
    RANKRING_VERSION_MAJOR * 10'000 + RANKRING_VERSION_MINOR * 100 + RANKRING_VERSION_PATCH;

void on_cron(api::context* context, api::event, std::uint64_t /*stage*/, void* details) {
  paused_keys::on_cron(context);
  save_points::on_cron(context, *static_cast<const api::cron_details*>(details));
  replica_check::on_cron();
  full_sync::on_cron(context);
}

void on_loading(api::context* /*context*/, api::event, std::uint64_t stage, void* /*details*/) {
  save_points::on_loading();
  replica_check::on_loading(static_cast<api::loading_stage>(stage));
}

api::status load(api::context* context, api::string** arguments, int argument_count) {
  const auto fail = [context](const char* cause, const char* subject) {
    api::log(context, "warning", "cannot load %s: %s %s", module_name, cause, subject);
    return api::failed;
  };
  if (const char* missing = api::bind(context)) {
    return fail("it needs Valkey, or Redis 7.0.6 or later, and this server lacks", missing);
  }
  // A second load shares its variables with the first, whose lists depend on the hash's secret.
  if (api::name_is_taken(module_name)) return fail("there is already a module", module_name);
  // The module is about to be removed, so snapshots must open without it.
  const bool is_leaving = argument_count == 1 && api::is_keyword(arguments[0], "LEAVING");
  if (argument_count > 0 && !is_leaving) return fail("it takes no arguments but", "LEAVING");

  api::name_module(context, module_name, module_version, api::interface_version);
  // No list needs data outside its key, so keys can be migrated, or loaded beside the old ones.
  // It does not handle Valkey's forkless saves. Those hold a command back until its keys are saved,
  // but a waiter that wakes edits its keys outside any command.
  api::set_options(context, api::option::handles_io_errors | api::option::signals_changes_itself |
                                api::option::handles_async_loading |
                                (api::is_valkey ? api::option::handles_atomic_slot_migration : 0));
  api::random_bytes(reinterpret_cast<unsigned char*>(&member_hash::secret),
                    sizeof(member_hash::secret));

  if (!register_type(context, !is_leaving)) return fail("the server refused", "its type");
  if (const char* refused = commands::register_all(context)) {
    return fail("the server refused", refused);
  }
  replica_check::context = api::create_context(context);
  api::insist(api::subscribe(context, api::cron_event, on_cron));
  api::insist(api::subscribe(context, api::loading_event, on_loading));
  return api::ok;
}

}  // namespace
}  // namespace rankring::valkey

// NOLINTNEXTLINE(readability-identifier-naming): both servers look for this name.
extern "C" [[gnu::visibility("default")]] int RedisModule_OnLoad(
    rankring::valkey::api::context* context, rankring::valkey::api::string** arguments,
    int argument_count) {
  return static_cast<int>(rankring::valkey::load(context, arguments, argument_count));
}
