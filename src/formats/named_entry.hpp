#pragma once

#include "core/by_name.hpp"
#include "formats/value_reader.hpp"

namespace fox {

// The entry of `table` that the value names, or nothing after an error.
template <class T>
const T* named_entry(const std::optional<ValueReader>& value, const ByName<T>& table, std::string_view what) {
    if (!value) return nullptr;
    const std::vector<std::string_view> names = names_in(table);
    const auto index = value->one_of(names, what);
    return index ? &table.find(names[*index])->second : nullptr;
}

}  // namespace fox
