cmake_minimum_required(VERSION 3.21)
project(test_package LANGUAGES CXX)

find_package(foregone 2.0 REQUIRED)
add_executable(take_away take_away.cpp)
target_link_libraries(take_away PRIVATE foregone::foregone)
