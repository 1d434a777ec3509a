at-line = Line { $line }: { $text }

## Why a source does not build or start

utf-16 = The source is saved as UTF-16, which Notepad calls "Unicode", so save it again as UTF-8.
not-utf-8 = This is saved in GBK or another encoding that Python does not expect, so save the file again as UTF-8.
fence = This is a Markdown fence and not code, so keep only what stands between the fences.
line-numbers = From here on, the line numbers were copied along with the code, so delete them.
false-blank = What looks like a blank is { $code }, as in code that is copied from a web page, so replace every such character with a plain space.
full-width = The Chinese or full-width `{ $found }` is not code, so type `{ $twin }` in its place.
cpp-as-c = This is C++, but the source is built as C, so give it a name that ends in .cpp, or choose C++ as its language.
no-main = The source has no `main` function, so check its spelling, and that the whole program was copied and saved.
never-called = This function is defined, but the program never calls it or any other of its own, so it prints nothing.

## Why UVa would refuse a source

other-standard = The source builds as { $standard }, but UVa builds it as { $uva }, and that fails.
cpp-extension = This is { $standard }. Your compiler lets it pass, but UVa's builds as C++11 and would refuse it.
c-comment = UVa builds C as ANSI C, which has no `//` comments. Write `/* … */`.
c-declaration = UVa builds C as ANSI C, where a `for` cannot declare its variable. Declare it before the loop.
c-inline = UVa builds C as ANSI C, which has no `inline`. Leave the word out.
beyond-java-8 = UVa has Java 8, in which this does not build.
java-package = UVa cannot run a class that is in a package. Delete this line before you submit.
java-main = UVa runs the class `Main`, so give this class that name before you submit.
java-public = UVa saves the source as Main.java, where no class but `Main` may be public.
beyond-python-3-5 = UVa has Python 3.5, which does not know code such as `{ $code }`.
