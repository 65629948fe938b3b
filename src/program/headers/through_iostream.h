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
#include <functional>
#include <limits>
#include <memory>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

/* Those of <windows.h> are macros, and so take two types. */
#ifdef __NQ_WIN32
template <class A, class B> auto min(A a, B b) { return a < b ? a : b; }
template <class A, class B> auto max(A a, B b) { return a > b ? a : b; }
#endif
