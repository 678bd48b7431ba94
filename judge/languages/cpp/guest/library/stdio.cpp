#include "file.h"

extern "C" {

FILE* fopen(const char* path, const char* mode) {
  bool is_for_writing = *mode != 'r';
  int descriptor = __judge_open(path, is_for_writing);
  if (descriptor < 0) return errno = ENOENT, nullptr;
  auto* file = new FILE;
  file->open(descriptor, is_for_writing);
  return file;
}

// A program that redirects a standard stream to a file of its author's still gets the case.
FILE* freopen(const char*, const char*, FILE* file) { return file; }

int fclose(FILE* file) { return fflush(file); }

// Nothing reads standard output before the end, so flushing it would only cost time.
int fflush(FILE* file) {
  if (file && file->is_for_writing && file != stdout) file->drain();
  return 0;
}

int fgetc(FILE* file) { return file->get(); }
int getc(FILE* file) { return file->get(); }
int getc_unlocked(FILE* file) { return file->get(); }
int getchar() { return stdin->get(); }
int getchar_unlocked() { return stdin->get(); }

int ungetc(int byte, FILE* file) {
  if (byte == EOF || *file->next == file->bytes) return EOF;
  file->is_at_end = false;
  return static_cast<unsigned char>(*--*file->next = byte);
}

char* fgets(char* line, int size, FILE* file) {
  int length = 0;
  for (int byte = 0; byte != '\n' && length + 1 < size && (byte = file->get()) != EOF;) line[length++] = byte;
  if (length == 0 && size > 1) return nullptr;
  line[length] = 0;
  return line;
}

size_t fread(void* into, size_t size, size_t count, FILE* file) {
  size_t done = 0;
  while (done < size * count && file->peek() != EOF) {
    size_t part = std::min<size_t>(size * count - done, *file->end - *file->next);
    memcpy(static_cast<char*>(into) + done, *file->next, part);
    *file->next += part, done += part;
  }
  return size ? done / size : 0;
}

size_t fwrite(const void* from, size_t size, size_t count, FILE* file) {
  return file->write(static_cast<const char*>(from), size * count), count;
}

size_t fread_unlocked(void* into, size_t size, size_t count, FILE* file) { return fread(into, size, count, file); }
size_t fwrite_unlocked(const void* from, size_t size, size_t count, FILE* file) { return fwrite(from, size, count, file); }

int fputc(int byte, FILE* file) { return file->put(byte), static_cast<unsigned char>(byte); }
int putc(int byte, FILE* file) { return fputc(byte, file); }
int putc_unlocked(int byte, FILE* file) { return fputc(byte, file); }
int putchar(int byte) { return fputc(byte, stdout); }
int putchar_unlocked(int byte) { return fputc(byte, stdout); }
int fputs(const char* text, FILE* file) { return file->write(text, strlen(text)), 1; }
int puts(const char* text) { return fputs(text, stdout), putchar('\n'); }
void perror(const char* text) { fprintf(stderr, "%s: %s\n", text, strerror(errno)); }

int feof(FILE* file) { return file->is_at_end; }
int ferror(FILE*) { return 0; }
void clearerr(FILE* file) { file->is_at_end = false; }
int fileno(FILE* file) { return file->descriptor; }
void setbuf(FILE*, char*) {}
int setvbuf(FILE*, char*, int, size_t) { return 0; }
void flockfile(FILE*) {}
void funlockfile(FILE*) {}
int isatty(int) { return 0; }

long ftell(FILE* file) { return file->done + (*file->next - (file->is_for_writing ? file->start() : *file->end)); }
off_t ftello(FILE* file) { return ftell(file); }

// Gives the new position, or -1.
long __judge_seek(int file, long offset, bool is_from_end) noexcept;

// What is written cannot be gone back to.
int fseek(FILE* file, long offset, int from) {
  if (from == SEEK_CUR && offset == 0) return 0;
  if (file->is_for_writing) return -1;
  long position = __judge_seek(file->descriptor, offset + (from == SEEK_CUR ? ftell(file) : 0), from == SEEK_END);
  if (position < 0) return -1;
  *file->next = *file->end = file->start(), file->done = position, file->is_at_end = false;
  return 0;
}

void rewind(FILE* file) { fseek(file, 0, SEEK_SET); }
int fseeko(FILE* file, off_t offset, int from) { return fseek(file, offset, from); }

ssize_t read(int descriptor, void* into, size_t count) { return descriptor == 0 ? fread(into, 1, count, stdin) : -1; }
ssize_t write(int descriptor, const void* from, size_t count) { return fwrite(from, 1, count, descriptor == 1 ? stdout : stderr); }
}
