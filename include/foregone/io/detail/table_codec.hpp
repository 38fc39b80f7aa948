// The layout of a table file. Numbers are little-endian, with these sizes in bytes:
//
//   signature  8  89 46 47 54 0D 0A 1A 0A
//   version    4  1
//   identity  24  Its form, rules and start
//   play       8  A hash of how the rules play: see `purpose_of_table`
//   count      8  Of the positions
//   parts      8  1, or the ranks that made it
//   For each part:
//     count    8  Of its positions
//     width    1  Of a mark. With dice there are three widths, and then the greatest margin, in 8
//     The header of its keys, and that of its positions if those are not its keys
//     For each position: its key, the position itself likewise, and its mark (see marks.hpp).
//     With dice its marks are the mover's ceiling, the gap and the signature (see dice_rating.hpp)
//   checksum   4  The CRC-32 of all that comes before it
//
// The first byte of a header says how its values are written:
//
//   0  Not at all. Only positions can be left out.
//   1  Packed, as in packing.hpp. There follow the number of letters, in 4 bytes, and the field,
//      the byte and the value of each. A value is its words, each in the bytes that its bits need.
//   2  Spelt, as in spelling.hpp. A value is the number of its letters, in 4 bytes, and then two
//      letters to a byte, the first in the low half.
#pragma once

#include <foregone/io/detail/value_codec.hpp>
#include <foregone/search/detail/tables/fingerprint.hpp>
#include <foregone/search/retrograde_table.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace foregone::detail {

inline constexpr file_format table_format{"table", "\211FGT\r\n\032\n", 1};

/// What a table of so many positions is for. Only positions that the rules themselves have made
/// are ever played, and few enough that this takes a small part of the time of solving.
template <keyed_rules Game>
[[nodiscard]] expected<deferred<fingerprint, Game>> purpose_of_table(const Game& rules,
                                                                     const position_of<Game>& start,
                                                                     std::uint64_t count,
                                                                     budget limits) {
  if (count == 0) return fingerprint{foregone::identify(rules, start)};
  // They may have scratch space, and a table is shared between threads.
  const listed_rules<Game> own = detail::as_listed(rules);  // NOLINT(performance-unnecessary-copy*)
  play_digest<listed_rules<Game>> play(own, limits);
  // Keys that are written in another way would not be found.
  const auto add_key = [&](const position_of<Game>& p) {
    const auto key = packed_positions<Game>::key_for(own, p);
    const auto add = [&play](std::uint64_t field) { play.seen.add(field); };
    if constexpr (packable<std::remove_const_t<decltype(key)>>) {
      field_walker<decltype(add)>{add}(key);
    } else {
      speller<decltype(add)>{add, 2}(key);
    }
  };
  const auto plies = static_cast<std::uint32_t>(detail::held_between(1000, count / 256, 1U << 20U));
  const auto longest = static_cast<std::uint32_t>(detail::held_between(1000, count, 50'000'000));
  // Every position of a small game is played.
  const std::size_t opening = count <= 8192 ? 8192 : detail::held_between(512, count / 256, 8192);
  if (!play.add_opening(start, opening) || !play.add_random_plies(start, plies, add_key) ||
      !play.add_whole_game(start, longest)) {
    return limits.cause(limits.nodes(), " moves of checking the rules");
  }
  return fingerprint{foregone::identify(rules, start), play.seen.bits};
}

/// The arrays that hold the marks of a table.
template <keyed_rules Game>
[[nodiscard]] auto marks_of(auto& table) {
  if constexpr (chance_game<Game>) {
    return std::array{&table.marks, &table.gaps, &table.signatures};
  } else {
    return std::array{&table.marks};
  }
}

/// Writes one rank's share of a table, a piece at a time.
template <keyed_rules Game>
class part_writer {
  using store = packed_positions<Game>;
  static constexpr bool has_positions = store::where == positions_are::beside;

 public:
  explicit part_writer(const whole_table<Game>& table)
      : table_(table),
        keys_(table.store.keys),
        positions_(has_positions ? table.store.positions : none_) {}

  [[nodiscard]] maybe_failure fault() const {
    if (keys_.form != left_out) return {};
    return failure(error_kind::bad_input, "a file cannot spell out this game's positions, since ",
                   "some of their data is hidden. Give the rules a `key` of plain numbers");
  }

  /// Replaces `out` by the next piece, which is empty after the last.
  void next_piece(byte_list& out) {
    out.truncate(0);
    if (widths_.empty()) put_header(out);
    for (; next_ < table_.size() && out.size() < 262'144; ++next_) {
      keys_.put(out, next_);
      if (has_positions) positions_.put(out, next_);
      const unsigned* width = widths_.data();
      for (const number_array* marks : detail::marks_of<Game>(table_)) {
        detail::put_number(out, (*marks)[next_], *width++);
      }
    }
  }

 private:
  /// The marks in memory may be wider than they need be, by the way that they were found.
  void put_header(byte_list& out) {
    detail::put_number(out, table_.size(), 8);
    for (const number_array* marks : detail::marks_of<Game>(table_)) {
      std::uint64_t bits = 0;
      for (std::uint64_t number = 0; number < table_.size(); ++number) bits |= (*marks)[number];
      widths_.push_back(detail::width_for(bits));
      detail::put_number(out, widths_.back(), 1);
    }
    if constexpr (chance_game<Game>) detail::put_number(out, table_.scale.greatest_margin, 8);
    keys_.put_header(out);
    if (has_positions) positions_.put_header(out);
  }

  const whole_table<Game>& table_;
  const decltype(store::positions) none_{};
  list_writer<typename store::key, decltype(store::keys)> keys_;
  list_writer<position_of<Game>, decltype(store::positions)> positions_;
  buffer<unsigned> widths_;
  std::uint64_t next_ = 0;
};

template <keyed_rules Game>
class table_codec {
  using store = packed_positions<Game>;
  static constexpr bool has_positions = store::where == positions_are::beside;

 public:
  static const whole_table<Game>& contents(const auto& table) { return table.found_; }

  /// Writes all that comes before the parts.
  [[nodiscard]] static maybe_failure begin(const auto& table, std::uint64_t parts,
                                           checked_writer& out) {
    const auto purpose = detail::purpose_of_table(table.rules_, table.start_, table.size(), {});
    if (!purpose) return purpose.error();
    out.write(purpose->data.form);
    out.write(purpose->data.rules);
    out.write(purpose->data.start);
    out.write(purpose->play);
    out.write(table.size());
    out.write(parts);
    return {};
  }

  /// Fills the empty `table` with those positions of a file that belong to this rank of `team`.
  [[nodiscard]] static maybe_failure read(whole_table<Game>& table, const Game& rules,
                                          const position_of<Game>& start, const file_path& path,
                                          budget& limits, const auto& team) {
    checked_file file(path, table_format, limits);
    if (file.fault) return file.fault;
    file_source in(file.reader);
    const fingerprint stored{{in.number(8), in.number(8), in.number(8)}, in.number(8)};
    const std::uint64_t count = in.number(8);
    const std::uint64_t parts = in.number(8);
    if (!in.good() || count > in.bytes_left()) return file.inconsistent();
    const auto wanted = detail::purpose_of_table(rules, start, count, limits);
    if (!wanted) return wanted.error();
    if (stored.data.form != wanted->data.form || !stored.serves(*wanted)) {
      return file.refusal(error_kind::bad_input, "is a table for other rules, or another start");
    }

    table_memory memory(limits);
    reader parts_of(table, in, memory, count);
    bool fits = true;
    for (std::uint64_t part = 0; part < parts && fits; ++part) {
      fits = parts_of.take_part(parts == 1 && team.ranks() == 1, team);
    }
    if (fits && parts_of.left == 0 && in.bytes_left() == 0 && parts_of.finish()) return {};
    if (limits.is_out_of_memory()) {
      return file.refusal(error_kind::out_of_memory, "has ", count,
                          " positions, which need more than the ", memory.total,
                          " bytes that the memory setting allows");
    }
    return memory.has_stopped() ? memory.cause(table.size()) : file.inconsistent();
  }

 private:
  class reader {
   public:
    reader(whole_table<Game>& table, file_source& in, table_memory& memory, std::uint64_t count)
        : left(count),
          table_(table),
          in_(in),
          memory_(memory),
          keys_(in, table.store.keys, memory),
          positions_(in, table.store.positions, memory) {}

    std::uint64_t left;  ///< The positions that the other parts must have.

    /// If it `is_whole`, the table will have just the positions of this part.
    [[nodiscard]] bool take_part(bool is_whole, const auto& team) {
      const std::uint64_t count = in_.number(8);
      if (count > left || (chance_game<Game> && !is_whole) || !take_widths(is_whole ? count : 0) ||
          !keys_.take_header() || keys_.form == left_out ||
          (has_positions && !positions_.take_header())) {
        return false;
      }
      left -= count;
      const bool is_packed = keys_.form == packed_form && positions_.form != spelt_form;
      return is_whole && is_packed ? adopt(count) : take_each(count, team);
    }

    /// The index is made last, and takes less room if it must.
    [[nodiscard]] bool finish() {
      if constexpr (can_be_packed<decltype(store::keys)>) {
        const std::uint64_t roomy = table_.size() + table_.size() / 6;
        const bool has_room = tag_groups::bytes_for(roomy + 7) <= memory_.available();
        return !table_.store.keys.is_packed ||
               table_.store.keys.index.make(table_.store.keys.packed,
                                            has_room ? roomy : table_.size(), memory_, alone_);
      } else {
        return true;
      }
    }

   private:
    static constexpr std::uint64_t least_mark = scored_game<Game> ? 1 : 0;
    static constexpr std::uint64_t last_mark =
        game<Game> ? detail::greatest_mark(scoring<Game>::most, scored_game<Game>) : top_level;

    /// Makes room for so many of each mark.
    bool take_widths(std::uint64_t count) {
      widths_.truncate(0);
      for (number_array* marks : detail::marks_of<Game>(table_)) {
        const auto width = static_cast<unsigned>(in_.number(1));
        widths_.push_back(width);
        if (width < 1 || width > 8) return false;
        if (!marks->reserve(count, UINT64_MAX >> (64 - 8 * width), memory_)) return false;
      }
      if constexpr (chance_game<Game>) {
        const std::uint64_t most = table_.scale.greatest_margin = in_.number(8);
        return keeps_score<Game> ? most <= even_level && (std::has_single_bit(most) || count == 0)
                                 : most == 0;
      } else {
        return true;
      }
    }

    /// The records go straight into the arrays.
    bool adopt(std::uint64_t count) {
      buffer<file_column> columns;
      if (!keys_.adopt(columns, count) || !positions_.adopt(columns, count)) return false;
      for (const number_array* marks : detail::marks_of<Game>(table_)) {
        columns.push_back({marks->all(), least_mark, last_mark});
      }
      for (std::uint64_t done = 0, more = 0; done < count; done += more) {
        more = in_.take_records(columns, done, count - done);
        if (more == 0 || memory_.limits.spent()) return false;
      }
      return in_.good();
    }

    bool take_each(std::uint64_t count, const auto& team) {
      for (; count > 0; --count) {
        auto key = typename store::key();
        auto p = position_of<Game>();
        if (!keys_.take(key) || !positions_.take(p) || !memory_.limits.spend()) return false;
        const bool is_mine = team.owner(key) == team.rank();
        if (!take_marks(is_mine)) return false;
        if (!is_mine) continue;
        if (!table_.store.keys.append(key, memory_) ||
            (positions_.form != left_out && !table_.store.positions.push(p, memory_))) {
          return false;
        }
      }
      return in_.good();
    }

    /// Those of the next position, which it `keeps` or passes over.
    bool take_marks(bool keeps) {
      const unsigned* width = widths_.data();
      for (number_array* marks : detail::marks_of<Game>(table_)) {
        const std::uint64_t mark = in_.number(*width++);
        if (mark - least_mark > last_mark - least_mark) return false;
        if (!keeps) continue;
        if (!marks->extend(table_.size() + 1, 0, memory_)) return false;
        marks->all().set(table_.size(), mark);
      }
      return in_.good();
    }

    whole_table<Game>& table_;
    file_source& in_;
    table_memory& memory_;
    list_reader<typename store::key, decltype(store::keys)> keys_;
    list_reader<position_of<Game>, decltype(store::positions)> positions_;
    buffer<unsigned> widths_;
    solo alone_;
  };
};

}  // namespace foregone::detail
