// Calls a C++ function whose arguments are at given places, and stands in for one.
#include <cxxabi.h>

#include <cstddef>
#include <exception>
#include <iostream>
#include <memory>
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

template <class R, class... A> void call(R (*f)(A...), void **places) {
    trenta::invoke(f, places, std::index_sequence_for<A...>());
}

template <int Index, class R, class... A> R stand_in(A... args) {
    alignas(std::max_align_t) char result[sizeof(std::conditional_t<std::is_object_v<R>, R, void *>)] = {};
    constexpr bool by_reference[] = {false, std::is_reference_v<A>...};
    const void *addresses[] = {result, std::addressof(args)...};
    void *places[sizeof...(A) + 1];
    for (size_t i = 0; i <= sizeof...(A); i++) {
        places[i] = const_cast<void *>(by_reference[i] ? &addresses[i] : addresses[i]);
    }
    trenta_stand_in(Index, places, sizeof...(A) + 1);
    if constexpr (std::is_reference_v<R>) return trenta::argument<R>(places[0]);
    else if constexpr (!std::is_void_v<R>) return std::move(*static_cast<R *>(places[0]));
}

template <int Index, class R, class... A> void *stand_in_for(R (*)(A...)) {
    if constexpr (std::is_object_v<R> && !std::is_move_constructible_v<R>) return nullptr;
    else return reinterpret_cast<void *>(&stand_in<Index, R, A...>);
}

inline std::string thrown_class() {
    const char *name = abi::__cxa_current_exception_type()->name();
    const char *plain = abi::__cxa_demangle(name, nullptr, nullptr, nullptr);
    return plain ? plain : name;
}

inline void catching(trenta_call *f, void **places) {
    static std::string name, message;
    try {
        return f(places);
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

inline void flush_output() { std::cout.flush(); }

inline void clear_input() {
    std::cin.clear();
    if (std::streamsize left = std::cin.rdbuf()->in_avail(); left > 0) std::cin.ignore(left);
    std::cin.clear();
}

inline constexpr trenta_cpp cpp = {make_string, string_text, catching, flush_output, clear_input};

} // namespace trenta
