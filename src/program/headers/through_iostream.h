/* What <iostream> brings in with Apple's C++ library or Microsoft's, and not with the one here. */
#pragma once
#pragma GCC system_header
#include <algorithm>
#include <array>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <ctime>
#include <limits>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
