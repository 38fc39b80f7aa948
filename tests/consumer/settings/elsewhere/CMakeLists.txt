# This folder has flags that the target lacks.
string(APPEND CMAKE_CXX_FLAGS " -DONLY_HERE")
foregone_bake(settings NAME pile_table INCLUDE ../pile.hpp RULES "pile{}")
