// One buffer serves both stdio and iostream, so they mix in any order and neither is slow.
#pragma once
#include <frontier/host.h>

struct _IO_FILE {
  int descriptor;
  bool is_at_end;
  // What is buffered lies between these. An iostream moves them too: see streams.cpp.
  char **next, **end;
  char *own_next, *own_end;
  bool is_for_writing;
  long done;
  _IO_FILE* earlier;
  static constexpr long ROOM_TO_UNGET = 8, SIZE = 8192;
  char bytes[ROOM_TO_UNGET + SIZE];

  char* start() { return bytes + ROOM_TO_UNGET; }
  void open(int descriptor, bool is_for_writing);
  bool refill();
  void drain();
  int peek() { return *next < *end || refill() ? static_cast<unsigned char>(**next) : -1; }
  int get() { return *next < *end || refill() ? static_cast<unsigned char>(*(*next)++) : -1; }
  void put(char byte) {
    if (*next >= *end) drain();
    *(*next)++ = byte;
  }
  void write(const char* text, long count);
};

// The host's files, by their descriptors.
extern _IO_FILE standard_files[3];
void flush_all();
