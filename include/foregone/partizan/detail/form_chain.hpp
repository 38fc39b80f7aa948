// Work on a canonical form, as a chain of constants.
//
// A link holds only the forms and the values that it found. The next link reads those of
// all the links into fresh work, which then finds its way down from the root again.
#pragma once

#include <foregone/core/detail/constants/arguments.hpp>
#include <foregone/partizan/detail/form_code.hpp>
#include <foregone/partizan/detail/partizan_audit.hpp>

#include <cstddef>
#include <cstdint>

namespace foregone::detail {

/// Elements past the last one written cost a compiler nothing.
template <class Key>
struct form_link {
  static constexpr std::size_t most_parts = 1024;
  static constexpr std::size_t most_words = 32'768;

  const form_link* before = nullptr;
  constant_fault fault = constant_fault::none;
  bool has_form = false;
  std::size_t all_parts = 0;  ///< In this link and those before.
  std::size_t parts = 0;
  std::size_t size = 0;
  Key keys[most_parts]{};
  form_id values[most_parts]{};
  std::int64_t words[most_words]{};  ///< The new forms. In the last link, the code of the answer.
};

/// `Work` has a `table`, and the values that are `known()` by their `key`. `advance(fuel,
/// is_first)` gives the answer, or else `abandoned` once it has found `fuel` more of them.
template <class Work>
struct forming_job {
  using state = form_link<typename Work::key>;
  static constexpr std::uint64_t first_fuel = 32;
  static constexpr std::uint64_t most_fuel = state::most_parts;

  static constexpr state first() { return {}; }
  static constexpr bool done(const state& now) {
    return now.has_form || now.fault != constant_fault::none;
  }
  static constexpr bool retry(const state& now) { return done(next(now, 1)); }

  static constexpr state next(const state& before, std::uint64_t fuel) {
    Work work;
    form_algebra& table = work.table;
    auto& known = work.known();
    const std::size_t old_forms = take_up(before, fuel, work);

    const form_id g = work.advance(fuel, before.before == nullptr);
    state after{.before = &before};
    if (!table.ok) {
      after.fault = fault_for(table.cause().kind());
    } else if (g != form_table::abandoned) {
      const form_code code = detail::encode(table, g);
      after.has_form = true;
      keep_words(after, code.data(), code.size);
    } else {
      for (std::size_t i = before.all_parts; i < known.size(); ++i) {
        if (known[i] == form_table::abandoned) continue;
        after.keys[after.parts] = known.key(i);
        after.values[after.parts] = known[i];
        after.parts += 1;
      }
      after.all_parts = before.all_parts + after.parts;
      buffer<std::int64_t> words;
      for (auto h = static_cast<form_id>(old_forms); h < table.forms.size(); ++h) {
        detail::write_form(table, h, words, [](form_id option) { return option; });
      }
      keep_words(after, words.data(), words.size());
    }
    return after;
  }

  /// Evaluating this fails if reading the earlier links takes half of what an evaluation may do.
  static constexpr bool has_steps_to_spare(const state& now) {
    Work once;
    Work again;
    return take_up(now, 0, once) == take_up(now, 0, again);
  }

 private:
  /// Reads all the links into `work`, with room for `more` values. Gives the number of forms.
  static constexpr std::size_t take_up(const state& last, std::uint64_t more, Work& work) {
    work.table.ok = work.known().reserve(last.all_parts + more, work.table.limits);
    buffer<form_id> listed;
    listed.push_back(form_table::zero);
    listed.push_back(form_table::candidate);
    restore(last, work, listed);
    return listed.size();
  }

  static constexpr constant_fault fault_for(error_kind kind) {
    if (kind == error_kind::broken_rules) return constant_fault::broken_law;
    return kind == error_kind::cycle ? constant_fault::cycle_in_a_form : constant_fault::too_large;
  }

  /// Forms are read in the order in which they were made, so each has its old number.
  static constexpr void restore(const state& link, Work& work, buffer<form_id>& listed) {
    if (link.before == nullptr) return;
    restore(*link.before, work, listed);
    detail::read_forms(work.table, link.words, link.size, listed);
    for (std::size_t i = 0; i < link.parts; ++i) work.known().insert(link.keys[i], link.values[i]);
  }

  static constexpr void keep_words(state& link, const std::int64_t* words, std::size_t size) {
    if (size > state::most_words) {
      link.fault = constant_fault::too_large;
      return;
    }
    for (std::size_t i = 0; i < size; ++i) link.words[i] = words[i];
    link.size = size;
  }
};

/// The search of `Position`, or of `start()` if there is none.
template <auto Rules, auto... Position>
struct searching_work {
  using rules_type = type_of<Rules>;
  using key = typename form_search<rules_type>::key;

  form_algebra table;
  form_search<rules_type> search;

  constexpr hash_map<key, form_id>& known() { return search.known; }

  constexpr form_id advance(std::uint64_t fuel, bool is_first) {
    const position_of<rules_type> start = detail::opening<Rules, Position...>();
    if (is_first) partizan_audit<rules_type>().begin(Rules, start, table);
    return search.value(table, Rules, start, fuel);
  }
};

/// How rules of this type are valued in the compiler. A `sum` of games specializes it.
template <class RulesType>
struct forming_chain {
  template <int Effort, auto Rules, auto... Position>
  using end = chain_end<forming_job<searching_work<Rules, Position...>>, Effort>;
};

/// The link that has the canonical form, or that says why there is none.
template <int Effort, auto Rules, auto... Position>
using forming_end =
    typename forming_chain<type_of<Rules>>::template end<Effort, Rules, Position...>;

}  // namespace foregone::detail
