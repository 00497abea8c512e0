// Calls a C++ function whose arguments are at given places.
#include <cxxabi.h>

#include <exception>
#include <new>
#include <string>
#include <type_traits>
#include <utility>

#include "runner.h"

namespace trenta {

// A reference is passed and returned as a pointer is.
template <class T> T argument(void *place) {
    if constexpr (std::is_reference_v<T>) return static_cast<T>(**static_cast<std::remove_reference_t<T> **>(place));
    else if constexpr (std::is_copy_constructible_v<T>) return *static_cast<T *>(place);
    else return std::move(*static_cast<T *>(place));
}

template <class R, class... A, size_t... I> void invoke(R (*f)(A...), void **places, std::index_sequence<I...>) {
    if constexpr (std::is_void_v<R>) f(argument<A>(places[I + 1])...);
    else if constexpr (std::is_reference_v<R>) *static_cast<const void **>(places[0]) = &f(argument<A>(places[I + 1])...);
    else new (places[0]) R(f(argument<A>(places[I + 1])...));
}

inline std::string thrown_class() {
    const char *name = abi::__cxa_current_exception_type()->name();
    const char *plain = abi::__cxa_demangle(name, nullptr, nullptr, nullptr);
    return plain ? plain : name;
}

template <class R, class... A> void call(R (*f)(A...), void **places) {
    static std::string name, message;
    try {
        return trenta::invoke(f, places, std::index_sequence_for<A...>());
    } catch (const std::exception &e) {
        name = thrown_class();
        message = name + ": " + e.what();
    } catch (...) {
        message = name = thrown_class();
    }
    trenta_fail("exception", message.c_str(), name.c_str());
}

inline void make_string(void *place, const char *text) { new (place) std::string(text); }
inline const char *string_text(const void *place) { return static_cast<const std::string *>(place)->c_str(); }

} // namespace trenta
