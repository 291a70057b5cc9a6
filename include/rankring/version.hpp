// The version of the library. The CMake, Debian and Python packages read theirs from here.
#pragma once

#define RANKRING_VERSION_MAJOR 0
#define RANKRING_VERSION_MINOR 4
#define RANKRING_VERSION_PATCH 0
