// A canonical form apart from any table, as a run of words that is the same for equal games.
//
// The words list each follower once, after its options, and refer to it by its place in that list:
//
//   a leaf    -1, whole, fraction / 4, ups, star
//   another   lefts * 2^32 + rights, the places of Left's options in order, and then Right's
#pragma once

#include <foregone/partizan/detail/form_algebra.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

inline constexpr std::int64_t leaf_mark = -1;
inline constexpr std::size_t leaf_words = 5;

/// The words of a small form lie in the object, so that it can be a constant, and the members are
/// public, so that it can be a template argument. Those of a large one are allocated, or else
/// belong to a constant.
struct form_code {
  static constexpr std::size_t inner_words = 64;

  std::size_t size = leaf_words;
  const std::int64_t* outer = nullptr;
  bool owns = false;
  std::int64_t inner[inner_words]{leaf_mark};

  constexpr form_code() = default;

  /// With `lasting`, the words outlive the object.
  constexpr form_code(const std::int64_t* words, std::size_t count, bool lasting = false)
      : size(count), owns(count > inner_words && !lasting) {
    std::int64_t* to = inner;
    if (owns) {
      outer = to = detail::try_allocate<std::int64_t>(count);
      if (to == nullptr) detail::raise(detail::out_of_memory(8 * count));
    } else if (count > inner_words) {
      outer = words;
      count = 0;
    }
    for (std::size_t i = 0; i < count; ++i) to[i] = words[i];
  }

  constexpr form_code(const form_code& other) : form_code(other.data(), other.size, !other.owns) {}
  constexpr form_code(form_code&& other) noexcept { take(other); }
  constexpr form_code& operator=(const form_code& other) {
    if (this != &other) *this = form_code(other);
    return *this;
  }
  constexpr form_code& operator=(form_code&& other) noexcept {
    if (this != &other) take(other);
    return *this;
  }
  constexpr ~form_code() {
    if (owns) ::delete[] outer;
  }

  [[nodiscard]] constexpr const std::int64_t* data() const {
    return size > inner_words ? outer : inner;
  }

  /// Leaves 0 in `other`, if it owned its words.
  constexpr void take(form_code& other) noexcept {
    if (owns) ::delete[] outer;
    size = other.size;
    outer = other.outer;
    owns = other.owns;
    for (std::size_t i = 0; i < inner_words; ++i) inner[i] = other.inner[i];
    if (!owns) return;
    other.size = leaf_words;
    other.outer = nullptr;
    other.owns = false;
  }
};

/// Adds the words of one form, with `name(option)` for each option.
constexpr void write_form(form_table& table, form_id g, buffer<std::int64_t>& words, auto name) {
  const form value = table.forms[g];
  if (value.is_leaf()) {
    const fixed_point x = value.number();
    const std::int64_t leaf[leaf_words] = {
        leaf_mark, x.whole, static_cast<std::int64_t>(x.fraction >> 2U), value.ups, value.star};
    for (const std::int64_t word : leaf) table.push(words, word);
  } else if (table.room(words, 1 + std::size_t{value.lefts} + value.rights)) {
    words.next_reserved() = std::int64_t{value.lefts} << 32U | value.rights;
    for (std::uint32_t i = 0; i < value.lefts + value.rights; ++i) {
      words.next_reserved() = name(table.option(g, i));
    }
    std::int64_t* const rights = words.end() - value.rights;
    if (value.lefts > 1) std::sort(rights - value.lefts, rights);
    if (value.rights > 1) std::sort(rights, words.end());
  }
}

/// Puts the forms of these words in the table, and adds them to `listed`, to which the words refer.
constexpr void read_forms(form_table& table, const std::int64_t* words, std::size_t size,
                          buffer<form_id>& listed) {
  buffer<form_id> lefts;
  buffer<form_id> rights;
  for (const std::int64_t* const end = words + size; words != end && table.step();) {
    const std::int64_t head = *words++;
    if (head == leaf_mark) {
      table.push(listed, table.leaf({words[0], static_cast<std::uint64_t>(words[1]) << 2U},
                                    words[2], static_cast<std::uint32_t>(words[3])));
      words += leaf_words - 1;
      continue;
    }
    lefts.truncate(0);
    rights.truncate(0);
    for (std::int64_t i = 0; i < (head >> 32U) + (head & UINT32_MAX); ++i) {
      table.push(i < head >> 32U ? lefts : rights, listed[static_cast<std::size_t>(*words++)]);
    }
    table.push(listed, table.branch(lefts, rights));
  }
  table.limits.release(lefts);
  table.limits.release(rights);
}

constexpr form_id decode(form_table& table, const form_code& code) {
  buffer<form_id> listed;
  detail::read_forms(table, code.data(), code.size, listed);
  const form_id g = table.ok ? listed.back() : form_table::zero;
  table.limits.release(listed);
  return g;
}

/// The followers go in order of height, and those of one height in the order of their own words.
constexpr form_code encode(form_algebra& table, form_id g) {
  struct entry {
    form_id g = 0;
    std::size_t first = 0;
    std::size_t last = 0;
  };
  table.list_followers(g);
  buffer<form_id>& all = table.followers;
  std::sort(all.begin(), all.end(), [&, &table = table](form_id a, form_id b) {
    return table.forms[a].height < table.forms[b].height;
  });
  buffer<std::int64_t> words;
  buffer<std::int64_t> drafts;
  buffer<entry> level;
  for (std::uint32_t place = 0; place < all.size() && table.ok;) {
    drafts.truncate(0);
    level.truncate(0);
    const std::uint32_t height = table.forms[all[place]].height;
    for (std::size_t i = place; i < all.size() && table.forms[all[i]].height == height; ++i) {
      const std::size_t first = drafts.size();
      detail::write_form(table, all[i], drafts,
                         [&, &table = table](form_id h) { return table.forms[h].place; });
      table.push(level, {all[i], first, drafts.size()});
    }
    std::sort(level.begin(), level.end(), [at = drafts.data()](const entry& a, const entry& b) {
      return std::lexicographical_compare(at + a.first, at + a.last, at + b.first, at + b.last);
    });
    for (const entry& each : level) {
      table.forms[each.g].place = place++;
      for (std::size_t i = each.first; i < each.last; ++i) table.push(words, drafts[i]);
    }
  }
  // No conditional expression: GCC 12's evaluator would destroy its result twice.
  form_code code;
  if (table.ok) code = form_code(words.data(), words.size());
  table.limits.release(words);
  table.limits.release(drafts);
  table.limits.release(level);
  return code;
}

}  // namespace foregone::detail
