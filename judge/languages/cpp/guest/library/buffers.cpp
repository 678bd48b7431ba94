_LIBCPP_BEGIN_NAMESPACE_STD

template class basic_stringbuf<char>;
template class basic_stringstream<char>;
template class basic_istringstream<char>;
template class basic_ostringstream<char>;
template class basic_filebuf<char>;
template class basic_ifstream<char>;
template class basic_ofstream<char>;

_LIBCPP_END_NAMESPACE_STD
