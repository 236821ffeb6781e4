#pragma once

#include <string>

namespace fox {

// The folder that holds the running program, with its closing slash.
std::string program_folder();

}  // namespace fox
