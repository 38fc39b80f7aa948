/* Asks the table that the firmware example wrote. The answers are from a brute-force search. */
#include "tic_tac_toe.c"

int main(void) {
  int value = 9;
  if (tic_tac_toe_best(".........", &value) < 0 || value != 0) return 1;
  if (tic_tac_toe_best("....OOX.X", &value) != 7 || value != 1) return 2;
  if (tic_tac_toe_best(".....O.XX", &value) != 6 || value != -1) return 3;
  if (tic_tac_toe_best("XXXOO....", &value) != -1 || value != -1) return 4;
  if (tic_tac_toe_best("XXXOOO...", &value) != -2) return 5;
  return sizeof table <= 20000 ? 0 : 6;
}
