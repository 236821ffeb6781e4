#pragma once

#include <map>
#include <string>

namespace fox {

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

}  // namespace fox
