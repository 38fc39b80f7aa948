# The one line that a project adds for its table. `program` is the name of its target.
foregone_bake(${program} NAME dodgem_table INCLUDE "${CMAKE_CURRENT_LIST_DIR}/dodgem.hpp"
  RULES "dodgem<4>{}")
