// The part of the servers' module interface that is used here. It is declared by hand so that the
// module builds without their header, which not every distribution ships. Valkey and Redis agree
// on all of it, and both hand it out under the `RedisModule_` names.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <source_location>
#include <string_view>
#include <type_traits>

namespace rankring::valkey::api {

struct command;
struct context;
struct digest;
struct filter;
struct filtered;
struct info;
struct io;
struct key;
struct reply;
struct string;
struct type;
struct user;

/// The result of a call that can fail. The compiler sees to it that none is dropped.
enum class [[nodiscard]] status : int { ok, failed };
using enum status;
/// The result of a call that cannot.
using always_ok = int;

inline constexpr int interface_version = 1;

inline constexpr int for_reading = 1;
inline constexpr int for_writing = 1 | 2;
inline constexpr int missing_key = 0;  // from `key_type`
inline constexpr int generic_event = 1 << 2;
inline constexpr int module_event = 1 << 13;
inline constexpr int before_the_keys = 1;  // where a snapshot has auxiliary data
inline constexpr int denied_command = 1;   // for `log_denial`

/// From `context_flags`.
namespace state {
inline constexpr int in_script = 1 << 0;
inline constexpr int replica = 1 << 3;
inline constexpr int evicts_keys = 1 << 9;
inline constexpr int past_maxmemory = 1 << 10;
inline constexpr int loading = 1 << 13;
inline constexpr int must_not_block = 1 << 21;
}  // namespace state

namespace option {
inline constexpr int handles_io_errors = 1 << 0;
inline constexpr int signals_changes_itself = 1 << 1;
inline constexpr int handles_async_loading = 1 << 2;
inline constexpr int handles_atomic_slot_migration = 1 << 5;  // in Valkey alone
}  // namespace option

/// What a command does to a key. ACL key rules go by these.
namespace key_use {
inline constexpr std::uint64_t read_only = 1 << 0;
inline constexpr std::uint64_t read_write = 1 << 1;
inline constexpr std::uint64_t reveals = 1 << 4;
inline constexpr std::uint64_t updates = 1 << 5;
inline constexpr std::uint64_t inserts = 1 << 6;
inline constexpr std::uint64_t deletes = 1 << 7;
}  // namespace key_use

using handler = status (*)(context*, string** words, int count);

struct event {
  std::uint64_t id;
  std::uint64_t version = 1;
};
inline constexpr event loading_event{3};
inline constexpr event cron_event{8};  // `hz` times a second
struct cron_details {
  std::uint64_t version;
  std::int32_t hz;
};
using listener = void (*)(context*, event, std::uint64_t stage, void* details);
enum class loading_stage : std::uint64_t { snapshot, log, full_sync, ended, given_up };

struct type_methods {
  std::uint64_t version = 5;
  void* (*load)(io*, int format) = nullptr;
  void (*save)(io*, void* value) = nullptr;
  void (*rewrite)(io*, string* name, void* value) = nullptr;
  void* unused_memory_usage = nullptr;
  void (*add_to_digest)(digest*, void* value) = nullptr;
  void (*free)(void* value) = nullptr;
  status (*load_auxiliary)(io*, int format, int when) = nullptr;
  void (*save_auxiliary)(io*, int when) = nullptr;
  int auxiliary_when = 0;
  std::size_t (*free_effort)(string* name, const void* value) = nullptr;
  void* unused_unlink = nullptr;
  void* (*copy)(string* from, string* to, const void* value) = nullptr;
  void* unused_defragment = nullptr;
  std::size_t (*memory_usage)(void* about_key, const void* value, std::size_t samples) = nullptr;
  void* unused_variants[3] = {};
  // Replaces `save_auxiliary`, except in Redis 7.0. If it saves nothing, no trace of it is left.
  void (*save_auxiliary_or_not)(io*, int when) = nullptr;
};

/// Where a command has keys. An array of these ends with an empty one.
struct key_spec {
  static constexpr int by_index = 2;
  enum extent : int { one_key, counted_keys = 3 };

  const char* notes = nullptr;
  std::uint64_t use = 0;
  int search = 0;
  alignas(void*) int index = 0;
  void* unused_keyword_start = nullptr;
  extent holds = one_key;
  // For counted keys: how far from `index` their number and the first are, and their distance.
  int number_offset = 0;
  int first_offset = 1;
  int step = 1;
};

/// An argument, as clients show it in their help. An array of these ends with an empty one.
struct argument {
  enum kind : int { text, integer, real, key_name, word = 6, one_of };
  static constexpr int optional = 1;
  static constexpr int repeated = 2;

  const char* name = nullptr;
  kind is = text;
  int key_spec_index = -1;
  const char* token = nullptr;
  const char* unused_notes[2] = {};
  int flags = 0;
  const char* unused_deprecation = nullptr;
  const argument* choices = nullptr;
  const char* unused_display_text = nullptr;
};

struct command_info {
  struct sizes {
    int version = 1;
    std::size_t of_history_entry = 2 * sizeof(char*);
    std::size_t of_key_spec = sizeof(key_spec);
    std::size_t of_argument = sizeof(argument);
  };

  const sizes* layout = nullptr;
  const char* summary = nullptr;
  const char* complexity = nullptr;
  const void* unused_history[3] = {};
  int arity = 0;
  const key_spec* keys = nullptr;
  const argument* arguments = nullptr;
};

// Our name for each call, the servers' name, and its type.
// clang-format off
#define RANKRING_SERVER_CALLS(CALL)                                                                \
  CALL(log, Log, void(context*, const char* level, const char* format, ...))                       \
  CALL(stop_server, _Assert, void(const char* cause, const char* file, int line))                  \
  CALL(name_is_taken, IsModuleNameBusy, int(const char*))                                          \
  CALL(name_module, SetModuleAttribs, void(context*, const char*, int version, int interface))     \
  CALL(set_options, SetModuleOptions, void(context*, int))                                         \
  CALL(random_bytes, GetRandomBytes, void(unsigned char*, std::size_t))                            \
  CALL(create_type, CreateDataType, type*(context*, const char*, int format, const type_methods*)) \
  CALL(create_command, CreateCommand,                                                              \
       status(context*, const char*, handler, const char* flags, int first, int last, int step))   \
  CALL(find_command, GetCommand, command*(context*, const char*))                                  \
  CALL(describe_command, SetCommandInfo, status(command*, const command_info*))                    \
  CALL(asks_for_keys, IsKeysPositionRequest, int(context*))                                        \
  CALL(report_key, KeyAtPosWithFlags, void(context*, int index, int use))                          \
  CALL(subscribe, SubscribeToServerEvent, status(context*, event, listener))                       \
  CALL(create_context, GetDetachedThreadSafeContext, context*(context*))                           \
                                                                                                   \
  CALL(allocate, Alloc, void*(std::size_t))                                                        \
  CALL(free, Free, void(void*))                                                                    \
  CALL(block_size, MallocSize, std::size_t(void*))                                                 \
  CALL(create_string, CreateString, string*(context*, const char*, std::size_t))                   \
  CALL(free_string, FreeString, void(context*, string*))                                           \
  CALL(string_bytes, StringPtrLen, const char*(const string*, std::size_t*))                       \
  CALL(to_integer, StringToLongLong, status(const string*, long long*))                            \
  CALL(to_real, StringToDouble, status(const string*, double*))                                    \
                                                                                                   \
  CALL(open_key, OpenKey, key*(context*, string*, int mode))                                       \
  CALL(close_key, CloseKey, void(key*))                                                            \
  CALL(delete_key, DeleteKey, status(key*))                                                        \
  CALL(key_type, KeyType, int(key*))                                                               \
  CALL(type_of_value, ModuleTypeGetType, type*(key*))                                              \
  CALL(get_value, ModuleTypeGetValue, void*(key*))                                                 \
  CALL(set_value, ModuleTypeSetValue, status(key*, type*, void*))                                  \
  CALL(signal_modified, SignalModifiedKey, always_ok(context*, string*))                           \
  CALL(signal_ready, SignalKeyAsReady, void(context*, string*))                                    \
  CALL(notify, NotifyKeyspaceEvent, status(context*, int kind, const char* event, string*))        \
  CALL(replicate, Replicate, status(context*, const char* name, const char* format, ...))          \
  CALL(replicate_verbatim, ReplicateVerbatim, status(context*))                                    \
  CALL(writes_are_paused, AvoidReplicaTraffic, int())                                              \
                                                                                                   \
  CALL(call, Call, reply*(context*, const char* name, const char* format, ...))                    \
  CALL(free_reply, FreeCallReply, void(reply*))                                                    \
  CALL(read_info, GetServerInfo, info*(context*, const char* section))                             \
  CALL(info_field, ServerInfoGetFieldSigned, long long(info*, const char* name, status*))          \
  CALL(free_info, FreeServerInfo, void(context*, info*))                                           \
  CALL(add_filter, RegisterCommandFilter, filter*(context*, void (*)(filtered*), int flags))       \
  CALL(remove_filter, UnregisterCommandFilter, status(context*, filter*))                          \
  CALL(filtered_word, CommandFilterArgGet, string*(filtered*, int index))                          \
  CALL(replace_word, CommandFilterArgReplace, status(filtered*, int index, string*))               \
                                                                                                   \
  CALL(context_flags, GetContextFlags, int(context*))                                              \
  CALL(block_on_keys, BlockClientOnKeys,                                                           \
       void*(context*, handler on_ready, handler on_timeout, void (*free_data)(context*, void*),   \
             long long milliseconds, string* const* keys, int count, void* data))                  \
  CALL(data_of_blocked, GetBlockedClientPrivateData, void*(context*))                              \
  CALL(ready_key, GetBlockedClientReadyKey, string*(context*))                                     \
  CALL(client_id, GetClientId, unsigned long long(context*))                                       \
  CALL(database, GetSelectedDb, int(context*))                                                     \
  CALL(select_database, SelectDb, status(context*, int))                                           \
                                                                                                   \
  CALL(user_name, GetClientUserNameById, string*(context*, std::uint64_t client))                  \
  CALL(current_user_name, GetCurrentUserName, string*(context*))                                   \
  CALL(find_user, GetModuleUserFromUserName, user*(string* name))                                  \
  CALL(create_user, CreateModuleUser, user*(const char* name))                                     \
  CALL(apply_rule, SetModuleUserACL, status(user*, const char* rule))                              \
  CALL(describe_user, GetModuleUserACLString, string*(user*))                                      \
  CALL(release_user, FreeModuleUser, always_ok(user*))                                             \
  CALL(check_rights, ACLCheckCommandPermissions, status(user*, string** words, int count))         \
  CALL(log_denial, ACLAddLogEntry, always_ok(context*, user*, string* command, int reason))        \
                                                                                                   \
  CALL(reply_integer, ReplyWithLongLong, always_ok(context*, long long))                           \
  CALL(reply_bytes, ReplyWithStringBuffer, always_ok(context*, const char*, std::size_t))          \
  CALL(reply_status, ReplyWithSimpleString, always_ok(context*, const char*))                      \
  CALL(reply_error, ReplyWithError, always_ok(context*, const char*))                              \
  CALL(reply_array, ReplyWithArray, always_ok(context*, long))                                     \
  CALL(reply_nil, ReplyWithNull, always_ok(context*))                                              \
  CALL(reply_nil_array, ReplyWithNullArray, always_ok(context*))                                   \
                                                                                                   \
  CALL(save_number, SaveUnsigned, void(io*, std::uint64_t))                                        \
  CALL(save_bytes, SaveStringBuffer, void(io*, const char*, std::size_t))                          \
  CALL(load_number, LoadUnsigned, std::uint64_t(io*))                                              \
  CALL(load_bytes, LoadStringBuffer, char*(io*, std::size_t*))                                     \
  CALL(io_failed, IsIOError, int(io*))                                                             \
  CALL(log_io_error, LogIOError, void(io*, const char* level, const char* format, ...))            \
  CALL(emit_command, EmitAOF, void(io*, const char* name, const char* format, ...))                \
  CALL(digest_bytes, DigestAddStringBuffer, void(digest*, const char*, std::size_t))               \
  CALL(digest_integer, DigestAddLongLong, void(digest*, long long))                                \
  CALL(end_digest, DigestEndSequence, void(digest*))
// clang-format on

#define RANKRING_DECLARE(ours, theirs, signature) inline std::add_pointer_t<signature> ours;
RANKRING_SERVER_CALLS(RANKRING_DECLARE)
#undef RANKRING_DECLARE

/// Null in Redis 7.0.
inline status (*set_acl_categories)(command*, const char*);
/// Only in Valkey from 9.1 on, and null elsewhere. There a user may be kept to some databases, and
/// `check_rights` refuses such a user everything.
inline status (*check_rights_in)(user*, string** words, int count, int database, int* reason);
inline bool is_valkey;

/// Sets the pointers above. Returns the name of a call that the server lacks, or null.
inline const char* bind(context* loading) noexcept {
  // The context of a module that is being loaded begins with the function that finds all others.
  const auto look_up = *reinterpret_cast<status (**)(const char*, void*)>(loading);
  const auto find = [look_up](const char* name, auto& pointer) {
    return look_up(name, static_cast<void*>(&pointer)) == ok;
  };
#define RANKRING_BIND(ours, theirs, signature) \
  if (!find("RedisModule_" #theirs, ours)) return "RedisModule_" #theirs;
  RANKRING_SERVER_CALLS(RANKRING_BIND)
#undef RANKRING_BIND
  find("RedisModule_SetCommandACLCategories", set_acl_categories);
  find("ValkeyModule_ACLCheckPermissions", check_rights_in);
  is_valkey = find("ValkeyModule_Log", log);
  return nullptr;
}

/// For a call that fails only if it is misused, and that comes when a list has already changed.
/// Going on would let the replicas drift, so the server stops, as it does for a bug of its own.
inline void insist(status result,
                   std::source_location where = std::source_location::current()) noexcept {
  if (result == ok) return;
  stop_server("the server refused a call", where.file_name(), static_cast<int>(where.line()));
}

inline std::string_view view(const string* text) noexcept {
  std::size_t size = 0;
  const char* bytes = string_bytes(text, &size);
  return {bytes, size};
}

/// Whether `word` is `keyword`, which is all capital letters, in either case.
inline bool is_keyword(const string* word, std::string_view keyword) noexcept {
  const auto same = [](char given, char wanted) { return (given & ~0x20) == wanted; };
  return std::ranges::equal(view(word), keyword, same);
}

}  // namespace rankring::valkey::api
