// Build with mpicxx, and run with any number of ranks. Each holds a share of the table.
#include <foregone/foregone.hpp>
#include <foregone/io.hpp>
#include <foregone/mpi.hpp>

#include "../support/cycle_games.hpp"

namespace fg = foregone;

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  bool right = true;
  {
    // Every rank makes each of these calls, and gets the same answer.
    const plain::chase<8> chase;
    const auto table = fg::retrograde(MPI_COMM_WORLD, chase, chase.start());
    right = table.size() == 262'108 && table.plies(chase.start()) == 23;
    fg::save_table(table, "chase.table");

    // One machine reads what many wrote.
    right = right && fg::load_table(chase, "chase.table").plies(chase.start()) == 23;
  }
  MPI_Finalize();
  return right ? 0 : 1;
}
