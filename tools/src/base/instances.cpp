// The library's classes on which most of the kit's time is spent. This file is always optimized and
// linked first, so that an unoptimized kit uses these copies of their functions too.
#include <string>
#include <string_view>
#include <vector>

template class std::basic_string<char>;
template class std::basic_string_view<char>;
template class std::vector<std::string>;
