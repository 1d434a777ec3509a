fresh-seed = seed: { $fresh }
error = error

## Files

cannot = cannot { $action ->
    [package] write the package to
    [test] test on
   *[other] { $action }
} { $path }: { $error }
cannot-print = cannot write the output: { $error }
exists-force = it exists; add --force to replace it
no-such-case = there is no case { $number }: { $path } has { $cases } { $cases ->
    [one] case
   *[other] cases
}
other-problem = this is input for the other problem: use `finalist { $name } { $command }`
other-format = this is { $format }; name it { $name }

## Commands

bad-after = in --after, { $error }
finish-input = The end of the file is checked too: finish with Ctrl-D (Ctrl-Z on Windows).
validated = { $path }: { $validation }
bad-command-line = the command line is wrong
bad-seconds = expected seconds, from 0.001 to 1000000
play-stdin = standard input is for the moves: name a file, or none for a shuffle
exists = it exists
package-not-xml = warning: this is a folder in the ICPC's format; for HUSTOJ's XML, add --format fps
package-name = warning: judges take the package's name as the problem's id, and allow only a to z and 0 to 9 in it
progress-cases = { $cases } cases

## Testing programs

no-input-file = it has no .in file; name the input files themselves
unzip-first = it is a zip; unzip it first, and name the folder
no-case = it has no case
saved = saved { $files }, with .ans and .got, in { $folder }
progress-building = building
progress-hunting = trying inputs: { $kind }
progress-shrinking = found a failure; shrunk to { $lines } lines
progress-evidence = found a failure; gathering evidence
more-lines = … and { $more } { $more ->
    [one] more line
   *[other] more lines
}
build-is-confined = The compiler may read only its own files and the source's folder. To let it read others, add --unconfined.

## Grading

cannot-confine = { $system ->
        [linux] this kernel cannot confine programs, which takes Linux 5.13 or later with Landlock turned on
       *[other] programs can be confined only on Linux, which WSL 2 or a virtual machine also gives you
    }. Without that, a submission can read the tests, copy another's work and change your files. If you trust this class, add --unconfined
unconfined = warning: the submissions run with your own rights, and can read and change your files
inside-wrapper = The students are the files and folders in { $folder }.
groups-or-students =
    there are several programs in { $folders }. Is each such folder a group, or one student?
      For groups of students, add: { $options }
      For one student each, whose best program counts, add: --no-groups
taken-for-students =
    warning: { $question }
      This time, each is taken for one student.
ungraded = cannot finish grading { $students }: { $fault }
scratch-failed = cannot work in { $folder }: { $error }
progress-tested = { $done } of { $all } programs tested
progress-timed = { $done } of { $all } slow programs timed again
progress-explained = { $done } of { $all } reports written
and = and

## The program's part of the command line

stray-option = warning: `{ $option }` goes to your program; to give it to finalist, put it before the program
stray-source = warning: only `{ $first }` is built and tested, and `{ $other }` is just its argument; test one source at a time

## A double click on Windows

double-click =
    finalist tells you why your program gets Wrong Answer on UVa 816 or UVa 1085.
    It is run by commands, which you can type in this window:

      finalist 816 stress -- my.cpp     test a program for Abbott's Revenge
      finalist 1085 stress -- my.cpp    test a program for House of Cards
      finalist --help                   list all that it can do

    In place of my.cpp, drag your source file into the window. Then press Enter.
enter-closes = No prompt could be started here, so type them in a terminal. Press Enter to close.
