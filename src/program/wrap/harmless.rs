//! The words that a shuffle or a check may be made of, if its calls are to be left out. Any other may have an effect.

use crate::program::syntax::Token;

const KEYWORDS: &str = "if else for while do switch case default break continue return goto sizeof true false \
    void char short int long float double signed unsigned _Bool bool __int128 uint ulong struct union enum typedef \
    const static register auto constexpr restrict __restrict __extension__ __typeof__ typeof static_cast new delete \
    nullptr __null not and or using namespace std __PRETTY_FUNCTION__ __func__ __builtin_FILE __builtin_LINE \
    BOOL BYTE WORD DWORD INT UINT LONG ULONG LONGLONG ULONGLONG";
/// The draws, and whatever leaves no trace but in its result and its arguments.
const LIBRARY: &str = "random rand random_shuffle abs labs llabs fabs fabsf fabsl floor ceil trunc round fmod sqrt \
    pow min max fmin fmax malloc calloc free alloca __builtin_alloca memset bzero memcpy memmove memcmp swap iota fill \
    begin end __builtin_expect __builtin_abs vector array set unordered_set bitset size_type";
/// Those of the library's containers.
const METHODS: &str = "size at begin end data empty front back assign clear erase push_back pop_back insert count find \
    fill reserve test set reset";

pub fn is_harmless(token: Token) -> bool {
    if !token.is_word() || token.is_among(KEYWORDS) {
        true
    } else if token.is_member() {
        !is_called(token) || token.is_among(METHODS) && token.variable().is_none()
    } else if token.variable().is_some() {
        // The prototype of a library function reads like a variable. Any other that is called may point anywhere.
        !is_called(token) || token.is_among(LIBRARY)
    } else {
        let is_own = token.declared().is_some() || token.function().is_some() || token.is_own_name();
        is_own || token.is_among(LIBRARY) || token.text().ends_with("_t")
    }
}

/// As `f(x)`, `f[i](x)` or `(*f)(x)`.
fn is_called(name: Token) -> bool {
    let path = name.path();
    path.end.is("(") || path.start.previous().is("*") && path.end.is(")") && path.end.next().is("(")
}
