// An opening book: the solution of every position within some plies of a start.
#pragma once

#include <foregone/core/detail/not_a_game.hpp>
#include <foregone/search/detail/tables/book_lister.hpp>
#include <foregone/search/detail/tables/fingerprint.hpp>
#include <foregone/search/detail/tables/table_reader.hpp>
#include <foregone/search/solver.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace foregone {

/// How far the making of a book has come.
struct book_progress {
  std::size_t solved = 0;   ///< Of the positions within `plies`, those of earlier calls included.
  std::size_t total = 0;    ///< The positions within `plies`.
  std::uint64_t nodes = 0;  ///< The positions that this call has visited.
};

/// The options of `make_book` and `book::extend`. The limits hold for the whole call.
struct book_options {
  int plies = 4;                               ///< How far from the start the book reaches.
  std::size_t memory = std::size_t{1} << 30U;  ///< The most bytes to hold.
  std::uint64_t nodes = 0;                     ///< A limit on the positions visited, or 0 for none.
  double seconds = 0;                          ///< A limit on time, or 0 for none.
  const cancellation* cancel = nullptr;        ///< If it is given, it can stop the call.
  workers threads{};                           ///< The threads to use.
  /// Told after each position, on the calling thread. The book may be read or saved meanwhile.
  void (*progress)(const book_progress& so_far) = nullptr;
};

namespace detail {
template <keyed_game Game>
class book_codec;
}  // namespace detail

/// An opening book: the solution of every position within some plies of a start. It keeps its own
/// copy of the rules. A `solver` or an `opponent` can `use` it.
template <keyed_game Game>
class book : public detail::table_reader<book<Game>, Game> {
  using position = position_of<Game>;
  using key = detail::key_of<Game>;
  using score = detail::score_of<Game>;

 public:
  /// An empty book, for `extend` to fill.
  book(Game rules, position start) : rules_(std::move(rules)), start_(std::move(start)) {}

  /// The number of positions solved. Those with the same `representative` count once.
  [[nodiscard]] std::size_t size() const noexcept { return solved_; }

  /// The plies that it was last asked to reach, or more if all within those is solved.
  [[nodiscard]] int depth() const noexcept { return depth_; }

  /// Whether every position within that depth is solved.
  [[nodiscard]] bool is_complete() const noexcept {
    return solved_ != 0 && first_unsolved() >= count_within(depth_);
  }

  /// `extend`, but it returns its error as a value.
  [[nodiscard]] expected<std::size_t> try_extend(const book_options& options) {
    auto limits = detail::budget::open<Game>(options);
    if (!limits) return limits.error();
    if (options.plies < 0) {
      return failure(error_kind::bad_input, "a book cannot reach ", options.plies, " plies");
    }
    detail::audit<Game, detail::laws_of_solving> audit;
    if (const auto& fault = audit.keep_up(rules_, start_, 0, *limits)) return *fault;
    detail::book_lister<Game> reached(rules_, *limits);
    if (const auto cause = list(options.plies, reached, *limits)) return *cause;
    const std::size_t total = reached.positions.size();
    std::size_t lacking = 0;
    std::uint64_t owned = 0;
    for (std::size_t number = 0; number < total; ++number) {
      if (entries_[number].is_solved()) continue;
      ++lacking;
      owned += detail::owned_bytes(reached.positions[number]);
    }
    // The search may take all the memory that is left, so the replies get theirs first.
    if (!replies_.reserve(lacking, *limits) || !limits->take(owned)) {
      return limits->cause(total, " positions");
    }
    detail::budget paid_for;

    // The furthest come first, so that most of the others follow from them with no search.
    detail::prover<Game> prover(limits->memory_left());
    for (std::size_t number = total; number-- > 0;) {
      if (entries_[number].is_solved()) continue;
      const auto proved = prove(reached.positions[number], prover, options.threads, *limits);
      if (!proved) return proved.error();
      if (const auto& fault = audit.keep_up(rules_, start_, limits->nodes(), *limits)) {
        if ((*fault).kind() == error_kind::broken_rules) forget_all();
        return *fault;
      }
      if (!enter(number, reached.positions[number], *proved, paid_for)) {
        return paid_for.cause(total - lacking, " positions");
      }
      --lacking;
      if (options.progress != nullptr) options.progress({total - lacking, total, limits->nodes()});
    }
    deepen();
    return solved_;
  }

  /// Solves what it lacks within `options.plies`, and gives its size. It loses nothing that was
  /// solved, at any depth. After a limit, a later call goes on from there. Rules that turn out to
  /// be broken leave it empty.
  /// Errors: `bad_input` for negative plies, and those of `solve`.
  std::size_t extend(const book_options& options) { return try_extend(options).value(); }

 private:
  friend detail::table_reader<book, Game>;
  friend detail::book_codec<Game>;
  friend solver<Game>;

  static constexpr std::uint32_t unsolved = UINT32_MAX;

  struct entry {
    score rated = 0;
    std::uint32_t place = unsolved;  ///< Of a best move, in the first position found of its class.

    [[nodiscard]] bool is_solved() const { return place != unsolved; }
  };

  /// Gives an entry to each position within `plies`. A position has the same number at any depth.
  /// The entries beyond are dropped, unless one of them is solved.
  detail::maybe_failure list(int plies, detail::book_lister<Game>& reached,
                             detail::budget& limits) {
    detail::hash_map<key, entry> fresh;
    detail::survey<Game, entry> positions(rules_, fresh, limits);
    if (!positions.start_from(start_) || !positions.run(reached, plies)) return positions.cause();
    std::size_t copied = 0;
    for (std::size_t number = 0; number < fresh.size() && number < entries_.size(); ++number) {
      fresh[number] = entries_[number];
      if (fresh[number].is_solved()) ++copied;
    }
    if (copied == solved_) {
      entries_ = std::move(fresh);
      listing_ = reached.finish(plies);
    }
    depth_ = plies;
    deepen();
    return {};
  }

  /// Nothing that was proved can be trusted once the rules are found to be broken.
  void forget_all() {
    entries_ = {};
    replies_ = {};
    listing_ = {};
    solved_ = 0;
  }

  [[nodiscard]] std::size_t count_within(int plies) const {
    const auto layer = static_cast<std::size_t>(plies);
    return layer < listing_.layer_ends.size() ? listing_.layer_ends[layer] : entries_.size();
  }

  [[nodiscard]] std::size_t first_unsolved() const {
    std::size_t number = 0;
    while (number < entries_.size() && entries_[number].is_solved()) ++number;
    return number;
  }

  /// Raises the depth as far as everything is solved.
  void deepen() {
    const std::size_t solid = first_unsolved();
    if (solid == entries_.size()) depth_ = listing_.plies;
    while (depth_ < listing_.plies && count_within(depth_ + 1) <= solid) ++depth_;
  }

  expected<entry> prove(const position& p, detail::prover<Game>& prover, const workers& threads,
                        detail::budget& limits) const {
    detail::payoff_reader<Game> payoffs;
    if (const std::optional<entry> plain = from_replies(p, payoffs)) {
      if (payoffs.failed()) return payoffs.cause();
      if (!limits.spend()) return limits.cause(solved_, " positions");
      return *plain;
    }
    const auto proved = prover.prove(rules_, p, {.threads = threads}, limits);
    if (!proved) return proved.error();
    if (!proved->best) return entry{detail::rating_in(*proved), 0};
    // Moves need no ==, so the best one is known by what it does.
    const key wanted = detail::position_key(rules_, rules_.play(p, *proved->best));
    const std::int64_t reward = detail::move_score(rules_, p, *proved->best);
    entry made{detail::rating_in(*proved), 0};
    for (const move_of<Game>& m : foregone::legal_moves(rules_, p)) {
      if (detail::key_traits<key>::equal(detail::position_key(rules_, rules_.play(p, m)), wanted) &&
          detail::move_score(rules_, p, m) == reward) {
        break;
      }
      ++made.place;
    }
    return made;
  }

  /// The entry of `p`, if it has moves and the book has the position after each.
  std::optional<entry> from_replies(const position& p, detail::payoff_reader<Game>& payoffs) const {
    std::optional<entry> chosen;
    std::uint32_t place = 0;
    for (const move_of<Game>& m : foregone::legal_moves(rules_, p)) {
      const position next = rules_.play(p, m);
      const std::optional<score> after = rating_of_reply(next);
      if (!after) return std::nullopt;
      const score gain =
          payoffs.plus(payoffs.reward(rules_, p, m),
                       detail::rating_of_move<Game>(*after, foregone::same_mover(rules_, p, next)));
      if (!chosen || gain > chosen->rated) chosen = entry{gain, place};
      ++place;
    }
    return chosen;
  }

  /// The rating of `p` gives that of the position after its best move, which is kept so that `best`
  /// can find the move in any position of the class. False if the memory does not allow that.
  bool enter(std::size_t number, const position& p, const entry& proved, detail::budget& limits) {
    if (!foregone::is_over(rules_, p)) {
      const move_of<Game> made = detail::move_at(rules_, p, proved.place);
      const position next = rules_.play(p, made);
      auto after = static_cast<score>(proved.rated - detail::move_score(rules_, p, made));
      if constexpr (!scored_game<Game>) after += (after > 0) - (after < 0);
      if (!find_rating(next)) {
        const key reply = detail::class_key(rules_, next);
        if (!replies_.reserve(1, limits) || !limits.take(detail::owned_bytes(reply))) return false;
        replies_.insert(reply, foregone::same_mover(rules_, p, next) ? after : -after);
      }
    }
    entries_[number] = proved;
    ++solved_;
    return true;
  }

  [[nodiscard]] std::optional<score> find_rating(const position& p) const {
    const entry* const known = entries_.find(detail::class_key(rules_, p));
    if (known == nullptr || !known->is_solved()) return std::nullopt;
    return known->rated;
  }

  [[nodiscard]] std::optional<score> rating_of_reply(const position& p) const {
    if (const score* const known = replies_.find(detail::class_key(rules_, p))) return *known;
    return find_rating(p);
  }

  [[nodiscard]] bool suits([[maybe_unused]] const Game& other) const {
    if constexpr (std::is_empty_v<Game>) {
      return true;
    } else {
      const auto ours = detail::fingerprint_of(rules_, start_, {});
      const auto theirs = detail::fingerprint_of(other, start_, {});
      return ours.value().serves(theirs.value());
    }
  }

  Game rules_;
  position start_;
  detail::hash_map<key, entry> entries_;
  detail::hash_map<key, score> replies_;
  detail::book_listing listing_;
  std::size_t solved_ = 0;
  int depth_ = 0;
};

/// `make_book`, but it returns its error as a value.
template <keyed_game Game>
[[nodiscard]] expected<book<Game>> try_make_book(const Game& rules, const position_of<Game>& start,
                                                 const book_options& options = {}) {
  book<Game> made(rules, start);
  if (const auto size = made.try_extend(options); !size) return size.error();
  return made;
}

/// A book of every position within `options.plies` of `start`. To keep the work of a run that may
/// stop, make a `book` and `extend` it.
/// Errors: `bad_input` for negative plies, and those of `solve`.
template <keyed_game Game>
[[nodiscard]] book<Game> make_book(const Game& rules, const position_of<Game>& start,
                                   const book_options& options = {}) {
  return foregone::try_make_book(rules, start, options).value();
}

template <class T>
  requires(!keyed_game<T>)
detail::not_a_game<T> make_book(const T&, detail::anything, const book_options& = {});

}  // namespace foregone
