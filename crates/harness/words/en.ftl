does-not-build = the program does not build
while-building = while building, { $death }
interrupted = interrupted
tools-broken = the tools of this machine cannot build even the smallest program, { $name }: { $said }
tools-cannot-run = this machine cannot run even the smallest program, { $name }: { $said }
secret-in-toolchain = { $secret } lies in { $folder }, which the compilers need and so any program could read; move it elsewhere

## Why something cannot be started

cannot-start = cannot start `{ $name }`: { $error }
cannot-start-quoted = cannot start `{ $name }`: { $error }; if that is a command with arguments, leave out the quotes
is-folder = it is a folder; name the source file or the program in it
script-has-crlf = its first line ends in CRLF, so its interpreter is not found; save it with LF line ends, or name the interpreter before it
no-interpreter = its interpreter `{ $name }` is not there
no-program = it is no program, and only sources ending in .cpp, .c, .py, .java or .rs are built; rename it, or build it yourself and name the command that runs it
not-executable = it is not marked as executable; try chmod +x
no-compiler = no C or C++ compiler was found; { $system ->
        [windows] install Red Panda C++, Dev-C++ or Code::Blocks with its MinGW
        [macos] run xcode-select --install
       *[other] install the package g++
    }, or name yours in the variable CXX or CC
no-python = no Python 3 was found; install it from python.org, or name yours in the variable PYTHON
