// The walls of the thermographs of a form's followers (Winning Ways, chapter 6).
#pragma once

#include <foregone/partizan/detail/form_algebra.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

namespace foregone::detail {

struct wall_point {
  fixed_point t;
  fixed_point x;
};

/// Corners from t = 0 on. Between two, x stays or rises as t does, and after the last it stays.
/// Left's wall is negated to have this shape too, so that one code serves both sides.
using wall = std::span<const wall_point>;

/// Follows a wall as t rises.
struct wall_climber {
  const wall_point* corners;
  std::size_t at = 0;
  std::size_t last;

  constexpr explicit wall_climber(wall whole) : corners(whole.data()), last(whole.size() - 1) {}

  [[nodiscard]] constexpr bool rises() const {
    return at != last && corners[at].x < corners[at + 1].x;
  }

  /// `t` must not be below that of the call before.
  constexpr fixed_point x(fixed_point t) {
    while (at != last && !(t < corners[at + 1].t)) ++at;
    return rises() ? corners[at].x + (t - corners[at].t) : corners[at].x;
  }

  /// The t of the next corner, if that is below `limit`.
  [[nodiscard]] constexpr fixed_point next(fixed_point limit) const {
    return at != last && corners[at + 1].t < limit ? corners[at + 1].t : limit;
  }
};

/// After it is built, `table.followers` lists the forms that have walls.
class wall_builder {
 public:
  constexpr wall_builder(form_algebra& table, form_id root) : table_(table) {
    table.list_followers(root);
    table.push(ends_, 0);
    for (const form_id g : table.followers) {
      if (!table.step()) return;
      const form& value = table.forms[g];
      if (value.is_leaf()) {
        table.push(points_, {{}, -value.number()});
        table.push(ends_, points_.size());
        table.push(points_, {{}, value.number()});
        table.push(ends_, points_.size());
        continue;
      }
      best_of(g, 0, value.lefts, side::right, for_left_);
      best_of(g, value.lefts, value.rights, side::left, for_right_);
      if (!table.ok) return;
      const fixed_point foot = meeting();
      add_wall(for_left_, foot);
      add_wall(for_right_, foot);
    }
  }

  [[nodiscard]] constexpr wall wall_of(form_id g, side who) const {
    const std::size_t place = 2 * std::size_t{table_.forms[g].place} + (who == side::left ? 0 : 1);
    return {points_.data() + ends_[place], ends_[place + 1] - ends_[place]};
  }

 private:
  static constexpr fixed_point never{fixed_point::bound, 0};

  static constexpr wall_climber climb(const buffer<wall_point>& points) {
    return wall_climber({points.data(), points.size()});
  }

  /// Adds a corner to the wall that begins at `first`. It replaces one that would not be a corner.
  constexpr void extend(buffer<wall_point>& points, std::size_t first, wall_point next) {
    if (!next.t.fits() || !next.x.fits()) table_.fail(detail::number_overflow());
    const std::size_t size = points.size();
    if (size >= first + 2 &&
        (points[size - 2].x == points[size - 1].x) == (points[size - 1].x == next.x)) {
      points.pop_back();
    }
    table_.push(points, next);
  }

  /// The greatest, at each t, of one wall of each of these options.
  constexpr void best_of(form_id g, std::uint32_t first, std::uint32_t count, side who,
                         buffer<wall_point>& best) {
    best.truncate(0);
    for (const wall_point& each : wall_of(table_.option(g, first), who)) table_.push(best, each);
    for (std::uint32_t i = 1; i < count && table_.step(); ++i) {
      wall_climber a = climb(best);
      wall_climber b(wall_of(table_.option(g, first + i), who));
      merged_.truncate(0);
      for (fixed_point t; t < never;) {
        const fixed_point ours = a.x(t);
        const fixed_point theirs = b.x(t);
        const bool behind = ours < theirs;
        extend(merged_, 0, {t, behind ? theirs : ours});
        const fixed_point gap = behind ? theirs - ours : ours - theirs;
        const fixed_point next = a.next(b.next(never));
        const bool closes = a.rises() != b.rises() && a.rises() == behind && fixed_point{} < gap;
        t = closes && gap < next - t ? t + gap : next;
      }
      best.swap(merged_);
    }
  }

  /// The least t at which the two sides' best options, less a tax of t each, add up to nothing.
  [[nodiscard]] constexpr fixed_point meeting() const {
    wall_climber a = climb(for_left_);
    wall_climber b = climb(for_right_);
    for (fixed_point t;;) {
      const fixed_point gap = (a.x(t) - t) + (b.x(t) - t);
      if (!(fixed_point{} < gap)) return t;
      const fixed_point next = a.next(b.next(never));
      const fixed_point needed = a.rises() || b.rises() ? gap : gap.half();
      if (!(a.rises() && b.rises()) && !(next - t < needed)) return t + needed;
      t = next;
    }
  }

  /// A side's wall is its best option less the tax, up to the foot of the mast.
  constexpr void add_wall(const buffer<wall_point>& best, fixed_point foot) {
    const std::size_t first = points_.size();
    wall_climber along = climb(best);
    for (fixed_point t;; t = along.next(foot)) {
      extend(points_, first, {t, t - along.x(t)});
      if (t == foot) break;
    }
    table_.push(ends_, points_.size());
  }

  form_algebra& table_;
  buffer<wall_point> points_;
  buffer<std::size_t> ends_;
  buffer<wall_point> for_left_;
  buffer<wall_point> for_right_;
  buffer<wall_point> merged_;
};

}  // namespace foregone::detail
