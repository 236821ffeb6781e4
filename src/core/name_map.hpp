#pragma once

#include <map>
#include <string>

namespace fox {

// A map with string keys that can also be searched with a string_view.
template <class T>
using NameMap = std::map<std::string, T, std::less<>>;

}  // namespace fox
