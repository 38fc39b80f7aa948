// The layout of a book file.
//
// It holds no positions, whose bytes differ between machines. They are found again from the start:
// breadth first, in the order of the moves, and one of each symmetry class. Numbers are
// little-endian, with these sizes in bytes:
//
//   signature  8  89 46 47 42 0D 0A 1A 0A
//   version    4  2
//   plies      4  The positions are all those within so many plies
//   count      8  Of the positions
//   graph      8  A hash of the positions and the moves between them: see `book_lister`
//   depth      4  What `book::depth()` gives, which is at most `plies`
//   identity  24  Its form, rules and start
//   play       8  A hash of how the rules play: see `fingerprint_of`
//   For each position:
//     rating   8  The score. Or 0 for a draw, 1 + plies for a win, and its negative for a loss
//     move     4  The place of a best one among those offered, or 2^32 - 1 if it is not solved
//   checksum   4  The CRC-32 of all that comes before it
//
// Version 1 has no depth, identity or play, and its `graph` goes on with `add_random_games`.
#pragma once

#include <foregone/io/detail/checked_file.hpp>
#include <foregone/search/book.hpp>
#include <foregone/search/detail/tables/stored_rating.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace foregone::detail {

inline constexpr file_format book_format{"book", "\211FGB\r\n\032\n", 2};

template <keyed_game Game>
class book_codec {
  using position = position_of<Game>;
  using score = score_of<Game>;

 public:
  static maybe_failure write(const book<Game>& known, checked_writer& out) {
    budget unlimited;
    if (known.entries_.size() == 0) {
      book<Game> begun = known;
      book_lister<Game> reached(begun.rules_, unlimited);
      if (const auto cause = begun.list(0, reached, unlimited)) return cause;
      return write(begun, out);
    }
    const auto purpose = detail::fingerprint_of(known.rules_, known.start_, unlimited);
    if (!purpose) return purpose.error();
    out.write(static_cast<std::uint64_t>(known.listing_.plies), 4);
    out.write(known.entries_.size());
    out.write(known.listing_.graph.bits);
    out.write(static_cast<std::uint64_t>(known.depth_), 4);
    out.write(purpose->data.form);
    out.write(purpose->data.rules);
    out.write(purpose->data.start);
    out.write(purpose->play);
    for (std::size_t number = 0; number < known.entries_.size(); ++number) {
      const std::int64_t stored = detail::to_stored<Game>(known.entries_[number].rated);
      out.write(static_cast<std::uint64_t>(stored));
      out.write(known.entries_[number].place, 4);
    }
    return {};
  }

  /// Fills the empty book `known`.
  static maybe_failure read(book<Game>& known, checked_file& file, budget& limits) {
    checked_reader& in = file.reader;
    const std::uint64_t plies = in.read(4);
    const std::uint64_t count = in.read();
    const std::uint64_t graph = in.read();
    std::uint64_t depth = plies;
    fingerprint stored;
    if (file.version >= 2) {
      depth = in.read(4);
      stored = {{in.read(), in.read(), in.read()}, in.read()};
    }
    if (plies > INT32_MAX || depth > plies || count > in.bytes_left() ||
        count * entry_bytes + 4 != in.bytes_left()) {
      return file.inconsistent();
    }
    if (file.version >= 2) {
      const auto wanted = detail::fingerprint_of(known.rules_, known.start_, limits);
      if (!wanted) return wanted.error();
      if (!stored.serves(*wanted)) return for_other_game(file);
    }

    book_lister<Game> reached(known.rules_, limits, static_cast<std::size_t>(count));
    if (const auto cause = known.list(static_cast<int>(plies), reached, limits)) {
      return reached.overflows ? for_other_game(file) : *cause;
    }
    play_digest<Game> found(known.rules_, limits, known.listing_.graph);
    if (file.version == 1 && !found.add_random_games(known.start_)) {
      return limits.cause(count, " positions");
    }
    if (reached.positions.size() != count || found.seen.bits != graph) return for_other_game(file);
    known.depth_ = static_cast<int>(depth);
    return read_entries(known, reached.positions, file, limits);
  }

 private:
  static constexpr std::uint64_t entry_bytes = 12;

  static failure for_other_game(const checked_file& file) {
    return file.refusal(error_kind::bad_input, "is a book for other rules, or another start");
  }

  static maybe_failure read_entries(book<Game>& known, const buffer<position>& positions,
                                    checked_file& file, budget& limits) {
    for (std::size_t number = 0; number < positions.size(); ++number) {
      const auto stored = static_cast<std::int64_t>(file.reader.read());
      const auto place = static_cast<std::uint32_t>(file.reader.read(4));
      if (!limits.spend()) return limits.cause(number, " positions");
      if (place == book<Game>::unsolved) continue;
      if (!is_possible(known.rules_, positions[number], stored, place)) return file.inconsistent();
      const score rated = detail::from_stored<Game>(static_cast<score>(stored));
      if (!known.enter(number, positions[number], {rated, place}, limits)) {
        return limits.cause(number, " positions");
      }
    }
    return file.reader.good() ? maybe_failure() : file.inconsistent();
  }

  static bool is_possible(const Game& rules, const position& p, std::int64_t stored,
                          std::uint32_t place) {
    const std::vector<move_of<Game>> moves = foregone::legal_moves(rules, p);
    if (moves.empty()) return place == 0 && stored == detail::final_score(rules, p);
    if (place >= moves.size() || stored < -greatest<Game> || stored > greatest<Game>) return false;
    if constexpr (!scored_game<Game>) return stored != 1 && stored != -1;
    const std::int64_t reward = detail::move_score(rules, p, moves[place]);
    return detail::is_valid_payoff<Game>(reward) && detail::is_valid_payoff<Game>(stored - reward);
  }
};

}  // namespace foregone::detail
