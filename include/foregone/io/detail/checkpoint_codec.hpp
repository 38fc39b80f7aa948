// The layout of a checkpoint file.
//
// It holds facts about the game and nothing about the kernel: values, and the rare heaps of a mask.
// Numbers are unsigned and little-endian, and take 8 bytes unless a size is given.
//
//   signature      The bytes 89 46 47 4E 0D 0A 1A 0A
//   version (4)    2
//   count          The values of the heaps below this have been proved
//   rules          A number of words, and the words
//   members        The `form` and `rules` of a `game_identity`, or two zeros. Version 1 lacks these
//   position       The heap at which the next block starts
//   head, window   The values of heaps head to window - 1 are left out. If none is, both are count
//   bound          A power of two above every value
//   mask, by_heap  Which values are rare
//   rare heaps     Their number, then the size and value of each, in ascending order from heap 1
//   width          1, 2 or 4
//   values         Of heaps 0 to head - 1, then of window to count - 1, in `width` bytes each
//   notes          Their length, and the bytes
//   checksum (4)   The CRC-32, as in zlib and PNG, of all that comes before it
//
// For rules with a code, the first word is 1, or 2 if parts must be unequal. Four lists follow,
// each as its length and its items: the amounts that a move may take and leave 0, 1, 2 and 3 heaps.
// Only amounts below the larger of count and 1,024, and below 2^30, are listed. For other rules the
// word is 0, and the values of heaps 0 to 255 follow. Only those rules have `members`, and only if
// all of their data can be seen.
//
// A heap n of value v is rare if popcount(v & mask) + by_heap * (n + k) is even, where k is the
// least amount that a split takes. If nothing is left out, then bound, mask, by_heap and the number
// of rare heaps are 0. If heaps are left out, head is at least 1,024, and the window has at least
// as many heaps as the larger of head and the last rare heap, plus the most that a move takes, plus
// 1,024. If mask is then 0, either the head proves a period or no move splits a heap.
#pragma once

#include <foregone/core/detail/digest.hpp>
#include <foregone/impartial/value_stream.hpp>
#include <foregone/io/detail/checked_file.hpp>
#include <foregone/io/detail/value_check.hpp>

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace foregone::detail {

inline constexpr file_format checkpoint_format{"checkpoint", "\211FGN\r\n\032\n", 2};

template <heap_rules Rules>
class checkpoint_codec {
  using rule_words = std::vector<deferred<heap, Rules>>;

 public:
  /// Gives the number of values that the file covers.
  static heap write(const value_stream<Rules>& stream, std::string_view notes,
                    checked_writer& out) {
    const value_source<Rules>* const source = stream.source_ ? &*stream.source_ : nullptr;
    layout file{.count = source != nullptr ? source->size() : 0, .position = stream.position_};
    file.head = file.count;
    file.window = file.count;
    buffer<rare_heap> rare;
    if (source != nullptr && source->window_start() != 0) {
      const auto& table = source->octal->table;
      file.head = source->head_size();
      file.window = detail::greater(source->window_start(),
                                    detail::lesser(source->octal->first_needed(), file.position));
      file.bound = table.bound;
      file.kinds = table.kinds;
      rare = table.rare;
    }
    nimber bits = 0;
    const auto for_each_piece = [&](auto visit) {
      buffer<nimber> piece;
      for (heap n = 0; n < file.count;) {
        piece.resize(file.piece_at(n));
        source->copy(n, n + piece.size(), piece.data());
        visit(piece);
        n += piece.size();
        if (n == file.head) n = file.window;
      }
    };
    for_each_piece([&](const buffer<nimber>& values) {
      for (const nimber value : values) bits |= value;
    });
    unsigned width = 1;
    while (std::uint64_t{bits} >> 8 * width != 0) width *= 2;

    out.write(file.count);
    const rule_words rules = describe(stream.rules_, file.count);
    out.write(rules.size());
    out.write_all(rules.data(), rules.size(), 8);
    const members data = rules[0] == 0 ? members_of_rules(stream.rules_) : members{};
    out.write(data.form);
    out.write(data.values);
    const heap fields[] = {file.position,   file.head,          file.window, file.bound,
                           file.kinds.mask, file.kinds.by_heap, rare.size()};
    for (const heap field : fields) out.write(field);
    for (const rare_heap& part : rare) {
      out.write(part.size);
      out.write(part.value);
    }
    out.write(width);
    for_each_piece(
        [&](const buffer<nimber>& values) { out.write_all(values.data(), values.size(), width); });
    out.write(notes.size());
    out.write_all(notes.data(), notes.size(), 1);
    return file.count;
  }

  /// Reads an intact file from after its version. After a failure the stream keeps its position.
  maybe_failure read(value_stream<Rules>& stream, checked_file& file, budget& limits) {
    const maybe_failure cause = read_all(stream, file, limits);
    if (cause && has_begun_) stream.source_.reset();
    return cause;
  }

  [[nodiscard]] static budget limits_of(const value_stream<Rules>& stream) {
    return budget::open<Rules>(stream.options_).value();
  }

  std::string notes;
  heap count = 0;

 private:
  struct layout {
    heap count = 0;
    heap position = 0;
    heap head = 0;  ///< The heaps from here to `window` are left out.
    heap window = 0;
    heap bound = 0;  ///< A power of two above every value, if heaps are left out.
    rarity kinds{};

    [[nodiscard]] bool has_gap() const { return head != window; }
    [[nodiscard]] heap held() const { return head + (count - window); }

    /// How many values to take at once from heap `n`.
    [[nodiscard]] heap piece_at(heap n) const {
      return detail::lesser((n < head ? head : count) - n, heap{65'536});
    }
  };

  struct members {
    std::uint64_t form = 0;  ///< 0 if some of them cannot be seen.
    std::uint64_t values = 0;
  };

  static members members_of_rules(const Rules& rules) {
    member_digest found;
    found.add_rules(rules);
    return detail::shows_all_data<Rules>() ? members{found.form.bits, found.values.bits}
                                           : members{};
  }

  maybe_failure read_all(value_stream<Rules>& stream, checked_file& whole, budget& limits) {
    checked_reader& in = whole.reader;
    const failure damaged = whole.inconsistent();
    const failure other_rules =
        whole.refusal(error_kind::bad_input, "is a checkpoint for other rules");
    count = in.read();
    const heap words = in.read();
    if (words > in.bytes_left() / 8 || count > most_streamed_values + 1024) return damaged;
    rule_words rules(words);
    in.read_all(rules.data(), rules.size(), 8);
    if (rules != describe(stream.rules_, count)) return other_rules;

    // A code names its rules in full. Other rules are known by their members and their values.
    const bool is_coded = rules[0] != 0;
    const members stored = whole.version >= 2 ? members{in.read(), in.read()} : members{};
    const members wanted = is_coded ? members{} : members_of_rules(stream.rules_);
    if (stored.form == wanted.form && stored.values != wanted.values) return other_rules;
    const bool all_is_seen = wanted.form != 0 && (stored.form != 0 || whole.version == 1);

    layout file{.count = count};
    buffer<rare_heap> rare;
    if (!read_layout(file, rare, in)) return damaged;
    const heap width = in.read();
    if (width > 4 || !std::has_single_bit(width) || file.held() > in.bytes_left() / width) {
      return damaged;
    }

    has_begun_ = true;
    const heap wanted_count =
        detail::greater(stream.count_, detail::lesser(count, most_streamed_values));
    if (const auto cause = stream.start_over(wanted_count, file.has_gap())) return cause;
    value_source<Rules>& source = *stream.source_;
    if (file.has_gap() && !source.octal) return damaged;
    if ((source.octal && file.held() > source.octal->most_held() + block_heaps) ||
        !read_values(source, file, in, static_cast<unsigned>(width))) {
      return whole.refusal(error_kind::too_large, "holds ", file.held(),
                           " values, so the memory setting must be at least ",
                           file.held() / 200'000 + 1, " MB");
    }
    if (!is_coded && !source.octal &&
        !detail::values_fit(stream.rules_, source.table.data(), count, all_is_seen, limits)) {
      return limits.spent() ? limits.cause("reading ", count, " values") : other_rules;
    }
    if (file.has_gap() && !restore_rarity(source, file, rare)) return damaged;

    const heap length = in.read();
    if (!in.good() || in.bytes_left() < 4 || length != in.bytes_left() - 4) return damaged;
    notes.resize(length);
    in.read_all(notes.data(), notes.size(), 1);
    if (!in.good()) return damaged;
    stream.position_ = file.position;
    return {};
  }

  /// Reads from the position to the rare heaps, and says whether they are possible.
  static bool read_layout(layout& file, buffer<rare_heap>& rare, checked_reader& in) {
    file.position = in.read();
    file.head = in.read();
    file.window = in.read();
    file.bound = in.read();
    file.kinds.mask = static_cast<nimber>(in.read());
    file.kinds.by_heap = in.read() % 2;
    const heap rare_count = in.read();
    if (rare_count > in.bytes_left() / 16) return false;
    rare.resize(rare_count);
    for (rare_heap& part : rare) part = {in.read(), static_cast<nimber>(in.read())};
    return file.head <= file.window && file.window <= file.count;
  }

  /// The words that identify the rules, as far as the heaps below `count` can tell them apart.
  static rule_words describe(const Rules& rules, heap count) {
    if constexpr (has_code<Rules>) {
      move_code code;
      code.read(rules, lesser(greater(count, 1024), most_table_values));
      if (!code.irregular) {
        rule_words words{code.unequal ? 2U : 1U};
        const buffer<heap>* const lists[] = {&code.wholes, &code.takes, &code.splits,
                                             &code.triples};
        for (const buffer<heap>* list : lists) {
          words.push_back(list->size());
          words.insert(words.end(), list->begin(), list->end());
        }
        return words;
      }
    }
    rule_words words{0};
    growing_table<Rules> table(rules);
    if (!table.extend_to(256)) words.insert(words.end(), table.data(), table.data() + 256);
    return words;
  }

  static bool read_values(value_source<Rules>& source, const layout& file, checked_reader& in,
                          unsigned width) {
    buffer<nimber> piece;
    for (heap n = 0; n < file.count;) {
      piece.resize(file.piece_at(n));
      in.read_all(piece.data(), piece.size(), width);
      for (const nimber value : piece) {
        if (!source.octal) {
          source.table.adopt(value);
        } else if (!source.octal->table.adopt(value)) {
          return false;
        }
      }
      n += piece.size();
      if (n == file.head && n != file.window) {
        source.octal->table.values.drop(file.head, file.window);
        n = file.window;
      }
    }
    return true;
  }

  /// Says whether the file holds all that later values need.
  static bool restore_rarity(value_source<Rules>& source, const layout& file,
                             const buffer<rare_heap>& rare) {
    auto& table = source.octal->table;
    if (!std::has_single_bit(file.bound) || file.bound > most_table_values) return false;
    if (file.head < 1024 || table.values.head_size() != file.head) return false;
    table.always_held = detail::lesser(file.head, most_always_held);
    if (table.code.splits.empty() && file.kinds.mask != 0) return false;
    table.kinds = file.kinds;
    if (!table.code.splits.empty()) table.kinds.phase = table.code.splits[0] % 2;
    for (const rare_heap& part : rare) {
      if (part.size <= table.last_rare() || part.size >= file.count ||
          table.kinds.is_common(part.size, part.value)) {
        return false;
      }
      table.rare.push_back(part);
      table.admit(part.value);
    }
    table.admit(detail::greater(file.kinds.mask, static_cast<nimber>(file.bound - 1)));
    if (file.kinds.mask == 0) source.octal->look_for_period();
    return source.octal->first_needed() >= file.window;
  }

  bool has_begun_ = false;  ///< To put values in the stream.
};

}  // namespace foregone::detail
