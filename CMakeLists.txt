# The 3D Slicer extension. The Python package is built from pyproject.toml instead.
cmake_minimum_required(VERSION 3.20.6...3.22.6 FATAL_ERROR)

project(NeuroSeg)

execute_process(
  COMMAND git remote get-url origin
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  OUTPUT_VARIABLE origin
  OUTPUT_STRIP_TRAILING_WHITESPACE
  )
string(REGEX REPLACE "\\.git$" "" origin "${origin}")
set(NEUROSEG_URL "${origin}" CACHE STRING "Where this repository is published")

set(EXTENSION_HOMEPAGE "${NEUROSEG_URL}")
set(EXTENSION_CONTRIBUTORS "NeuroSeg developers")
set(EXTENSION_DESCRIPTION "Segments tumours in MRI on a NeuroSeg server, and reviews candidates and contours. It asks before it sends data to another machine.")
set(EXTENSION_ICONURL "${NEUROSEG_URL}/raw/main/SlicerNeuroSeg/Resources/Icons/NeuroSeg.png")
set(EXTENSION_SCREENSHOTURLS "${NEUROSEG_URL}/raw/main/docs/images/slicer-candidates.png")
set(EXTENSION_DEPENDS "NA")
set(EXTENSION_LICENSE_FILE "${CMAKE_CURRENT_SOURCE_DIR}/LICENSE")
set(EXTENSION_README_FILE "${CMAKE_CURRENT_SOURCE_DIR}/README.md")

# The entry for Slicer's extension index.
configure_file(NeuroSeg.json.in NeuroSeg.json @ONLY)

find_package(Slicer REQUIRED)
include(${Slicer_USE_FILE})

add_subdirectory(SlicerNeuroSeg)

include(${Slicer_EXTENSION_GENERATE_CONFIG})
include(${Slicer_EXTENSION_CPACK})
