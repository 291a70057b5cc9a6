// Any stored list is refused with a cause, or loads and then saves as it was. Either way, the
// loader takes memory in proportion to what it has read, and leaks none.
#include <malloc.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <variant>
#include <vector>

#include <fuzzer/FuzzedDataProvider.h>

#include "rdb.hpp"
#include "support/require.hpp"

using field = std::variant<std::uint64_t, std::string>;

/// The server's side of a snapshot. Its fields come from the fuzzer, and any read may fail.
struct rankring::valkey::api::io {
  FuzzedDataProvider input;
  std::vector<field> read{}, written{};
  bool failed = false;
  bool logged = false;

  /// A byte that picks the next field, unless the read fails.
  std::uint8_t next() {
    failed = failed || input.remaining_bytes() == 0;
    const auto choice = input.ConsumeIntegral<std::uint8_t>();
    failed = failed || choice == 255;
    return choice;
  }
};

namespace {

namespace api = rankring::valkey::api;

std::size_t held = 0;
std::size_t most_held = 0;

void note_error(api::io* in, const char* /*level*/, const char* /*format*/, ...) {
  in->logged = true;
}

void play_the_server() {
  api::block_size = malloc_usable_size;
  api::allocate = [](std::size_t bytes) {
    void* block = std::malloc(bytes);
    most_held = std::max(most_held, held += api::block_size(block));
    return block;
  };
  api::free = [](void* block) {
    held -= api::block_size(block);
    std::free(block);
  };
  api::io_failed = [](api::io* in) -> int { return in->failed; };
  api::log_io_error = note_error;
  api::load_number = [](api::io* in) -> std::uint64_t {
    const std::uint8_t choice = in->next();
    if (in->failed) return 0;
    const auto number = choice < 240 ? choice : in->input.ConsumeIntegral<std::uint64_t>();
    in->read.emplace_back(number);
    return number;
  };
  api::load_bytes = [](api::io* in, std::size_t* size) -> char* {
    const std::uint8_t choice = in->next();
    if (in->failed) return nullptr;
    // Half of the choices give a new name, or repeats would keep every list short.
    const std::string bytes = choice < 128
                                  ? std::string(choice % 32, '-') + std::to_string(in->read.size())
                                  : in->input.ConsumeBytesAsString(choice % 32);
    in->read.emplace_back(bytes);
    auto* copy = static_cast<char*>(api::allocate(bytes.size() + 1));
    *size = bytes.copy(copy, bytes.size());
    return copy;
  };
  api::save_number = [](api::io* out, std::uint64_t number) { out->written.emplace_back(number); };
  api::save_bytes = [](api::io* out, const char* bytes, std::size_t size) {
    out->written.emplace_back(std::string(bytes, size));
  };
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using rankring::testing::require;
  namespace rdb = rankring::valkey::rdb;
  play_the_server();
  most_held = 0;
  api::io io{{data, size}};
  if (const auto loaded = rdb::load(&io, rdb::format)) {
    require(!io.failed && !io.logged, "a list was loaded in spite of an error");
    rdb::save(&io, *loaded);
    require(io.written == io.read, "the list is not what was stored");
    std::size_t rank = 0;
    for (const auto& [name, weight] : loaded->members()) {
      require(loaded->members().rank_of(name) == rank++, "a member is not found at its rank");
    }
  } else {
    require(io.logged, "a list was refused without a cause");
  }
  require(most_held <= 1024 + 200 * size, "the loader took too much memory");
  require(held == 0, "the loader leaked memory");
  return 0;
}
