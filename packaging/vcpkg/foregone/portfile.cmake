# An overlay port, which installs the source tree that it lies in. It has not been tested.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

# vcpkg knows a build by the files of its port, and this port's do not change with the sources. So
# no build may enter its binary cache, unless the triplet has it hash the sources too.
if(NOT VCPKG_USE_HEAD_VERSION AND NOT VCPKG_HASH_ADDITIONAL_FILES MATCHES "include/foregone/")
  message(FATAL_ERROR "Install foregone with --head, or vcpkg would keep this build after the "
    "sources have changed. With a manifest, list the sources in your triplet's "
    "VCPKG_HASH_ADDITIONAL_FILES.")
endif()

set(VCPKG_BUILD_TYPE release) # There are only headers.

vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}" OPTIONS -DFOREGONE_BUILD_CLI=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH share/cmake/foregone)
file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
