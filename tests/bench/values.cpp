// The value tables against their baselines. Each job prints ratios that were measured in one run.
//
//   values [JOB [N]]    JOB is grundy, threads, widths, scaling or octal
#include <foregone/foregone.hpp>
#include <foregone/threads.hpp>

#include "support/scalar_rare_values.hpp"

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace {

namespace fg = foregone;
using fg::heap;
using fg::nimber;

double seconds_for(auto&& work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

void require(bool agreed) {
  if (agreed) return;
  std::puts("the results differ");
  std::abort();
}

void print(const char* what, heap count, double seconds, double baseline) {
  std::printf("%-28s %9.3f s %12.0f values/s %8.2f times\n", what, seconds,
              static_cast<double>(count) / seconds, baseline / seconds);
}

std::vector<nimber> streamed(heap count, int threads) {
  std::vector<nimber> values;
  values.reserve(count);
  fg::value_stream stream(fg::grundys_game{}, count, {.threads = fg::threads(threads)});
  while (const auto block = stream.next()) {
    values.insert(values.end(), block->begin(), block->end());
  }
  return values;
}

void grundy(heap count, bool with_scalar) {
  std::vector<nimber> one;
  std::vector<nimber> other;
  const double single = seconds_for([&] { one = streamed(count, 1); });
  print("one thread", count, single, single);
  print("two threads", count, seconds_for([&] { other = streamed(count, 2); }), single);
  require(one == other);
  if (!with_scalar) return;
  const double scalar =
      seconds_for([&] { other = support::scalar_rare_values(fg::grundys_game{}).up_to(count); });
  require(one == other);
  print("scalar method", count, scalar, scalar);
  print("one thread against it", count, single, scalar);
}

void widths(heap count) {
  using fg::detail::vector_unit;
  fg::detail::move_code code;
  code.read(fg::grundys_game{}, 1);
  double portable = 0;
  for (const auto unit : {vector_unit::portable, vector_unit::avx2, vector_unit::avx512}) {
    if (unit > fg::detail::best_vector_unit()) break;
    fg::detail::octal_method<> method(code);
    method.table.unit = unit;
    const double seconds =
        seconds_for([&] { require(!method.reserve(count) && !method.advance(count, 0)); });
    if (unit == vector_unit::portable) portable = seconds;
    print((std::to_string(8 * static_cast<int>(unit)) + "-bit vectors").c_str(), count, seconds,
          portable);
  }
}

void scaling(heap count) {
  double before = 0;
  for (const heap size : {count / 10, count}) {
    const double seconds = seconds_for([&] { require(streamed(size, 1).size() == size); });
    std::printf("%zu heaps: %.3f s", static_cast<std::size_t>(size), seconds);
    if (before > 0) std::printf(", %.2f times as long", seconds / before);
    std::puts("");
    before = seconds;
  }
}

void octal() {
  struct job {
    const char* code;
    unsigned bits;
  };
  for (const job each :
       {job{"0.6", 22}, {"0.376", 20}, {"0.16", 19}, {"0.56", 20}, {"0.127", 17}, {"0.04", 16}}) {
    const heap count = heap{1} << each.bits;
    const double seconds = seconds_for(
        [&] { require(fg::grundy_values(fg::octal{each.code}, count).size() == count); });
    std::printf("%-6s to 2^%u %9.4f s\n", each.code, each.bits, seconds);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view job = argc > 1 ? argv[1] : "";
  const auto size = [&](heap fallback) {
    return argc > 2 ? static_cast<heap>(std::strtod(argv[2], nullptr)) : fallback;
  };
  if (job.empty() || job == "grundy" || job == "threads") grundy(size(3'000'000), job != "threads");
  if (job.empty() || job == "widths") widths(size(5'000'000));
  if (job.empty() || job == "scaling") scaling(size(20'000'000));
  if (job.empty() || job == "octal") octal();
}
