// The time of a table on a cluster, and the memory and the traffic of its largest rank.
#include <foregone/mpi.hpp>

#include "../../support/cycle_games.hpp"
#include "../../support/plain_games.hpp"

#include <sys/resource.h>

#include <array>
#include <cstdio>
#include <string_view>

namespace {

double peak_bytes() {
  rusage used{};
  getrusage(RUSAGE_SELF, &used);
  return static_cast<double>(used.ru_maxrss) * 1024;
}

void measure(const char* name, const auto& rules) {
  const double before = peak_bytes();
  const double begun = MPI_Wtime();
  const auto table = foregone::retrograde(MPI_COMM_WORLD, rules);
  std::array<double, 4> most{MPI_Wtime() - begun, static_cast<double>(table.share().positions),
                             peak_bytes() - before, static_cast<double>(table.share().bytes_sent)};
  MPI_Allreduce(MPI_IN_PLACE, most.data(), 4, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (rank != 0) return;
  std::printf("%s on %d: %.2f s; a rank has %.0f positions, grows by %.1f MB and sends %.1f MB\n",
              name, ranks, most[0], most[1], most[2] / 1e6, most[3] / 1e6);
}

}  // namespace

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  if (argc > 1 && std::string_view(argv[1]) == "four_5x4") {
    measure("four_5x4", plain::four<5, 4>{});
  } else {
    measure("chase_11", plain::chase<11>{});
  }
  MPI_Finalize();
}
