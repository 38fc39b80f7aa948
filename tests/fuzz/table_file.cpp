// Feeds the reader of table files. An input says how to change a good file, whose checksum is then
// put right. The reader must refuse with a message, or give a table that can be read and saved.
#include <foregone/io/table_file.hpp>
#include <foregone/search/retrograde.hpp>

#include "support/scratch_file.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace {

namespace fg = foregone;

void require(bool holds) {
  if (!holds) std::abort();
}

/// A count down from 5, which these rules can play from any position at all.
template <class Extra>
struct countdown {
  struct position {
    std::uint16_t left = 5;
    Extra extra{};
  };
  using move = unsigned;

  static position start() { return {}; }
  static void moves(const position& p, auto&& offer) {
    for (move taken = 1; taken <= 2 && taken <= p.left; ++taken) offer(taken);
  }
  static position play(position p, move taken) {
    p.left = static_cast<std::uint16_t>(p.left - taken);
    return p;
  }
};

struct scored_and_keyed : countdown<std::vector<std::optional<int>>> {
  static int key(const position& p) { return p.left; }
  static int payoff(const position& /*p*/) { return 7; }
};

/// The file keeps some of its bytes, and has the rest of `input` over the next, or in their place.
template <class Game>
void try_file(std::string_view input, std::size_t kept, bool overwrites) {
  static const support::scratch_file file;
  static const std::string good = [] {
    fg::save_table(fg::retrograde(Game{}), file.path);
    const std::string bytes = file.read();
    return bytes.substr(0, bytes.size() - 4);
  }();
  std::string bytes = good;
  bytes.replace(kept % (good.size() + 1), overwrites ? input.size() : std::string::npos, input);
  const std::uint32_t sum =
      fg::detail::crc32(0, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(sum >> shift);
  file.write(bytes);

  const auto table = fg::try_load_table(Game{}, file.path, {.memory = 4'000'000});
  require(table || !table.error().message().empty());
  require(table || bytes.substr(0, bytes.size() - 4) != good);
  if (!table) return;
  static_cast<void>(table->find(Game::start()));
  try {
    std::size_t count = 0;
    for (const auto& [p, found] : *table) count += table->contains(p) || !found.best ? 1U : 0U;
    require(count <= table->size());
  } catch (const fg::error& /*only_keys*/) {
    require(fg::has_key<Game>);
  }
  fg::detail::byte_list piece;
  fg::detail::part_writer<Game>(fg::detail::table_codec<Game>::contents(*table)).next_piece(piece);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const std::string_view input(reinterpret_cast<const char*>(data) + 2, size - 2);
  const bool overwrites = data[0] % 2 == 0;
  switch (data[0] / 2 % 3) {
    case 0:
      try_file<countdown<std::array<std::int8_t, 3>>>(input, data[1], overwrites);
      break;
    case 1:
      try_file<countdown<std::set<int>>>(input, data[1], overwrites);
      break;
    default:
      try_file<scored_and_keyed>(input, data[1], overwrites);
  }
  return 0;
}
