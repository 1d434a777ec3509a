sentences = { $first } { $next }
full-stop = { $text }.
noun-case = case
comma = {", "}

## Verdicts

passed = Accepted
wrong-answer = Wrong answer
presentation-error = Presentation error
time-limit = Time limit
output-flood = Output flood
memory-limit = Memory limit
crash = Crash
hidden-memory-error = Hidden memory error

## How a run ended

death-by-limit = { $death } ({ $option })
death-exit = the program exited with code { $code }, and a judge wants 0
death-signal = the program was ended by signal { $number }
death-named-signal = the program was ended by signal { $number } ({ $name })
death-status = the program crashed with code { $code } (0x{ $status }): { $status ->
        [C0000005] an access violation, as by a bad index or pointer
        [C000001D] an illegal instruction
        [C0000094] a division by zero
        [C00000FD] a stack overflow
        [C0000135] a DLL that it needs was not found
        [C0000139] a DLL that it needs is of another version
        [C0000374] a corrupted heap, as by a write outside an array
        [C0000409] an abort, or a write outside a local array
       *[other] a fault that Windows caught
    }
death-time = the program was still running after { $seconds } s
death-flood = the program printed more than { $megabytes } MB
death-files = the program wrote more than { $megabytes } MB to files
death-memory = the program took more than { $megabytes } MB of memory
death-unsafe = the program writes outside an array, which may do no harm here and still be a Runtime Error on a judge

## Slips of an output

slip-extra = line { $line } has { $found }, which is no part of the answer
slip-misworded = line { $line } is { $found }, but should be { $proper }
slip-missing = line { $line } should have { $proper } before it
wrong-too = that is only the form, and the answer is wrong as well

## The frame of a report. A label has at most six columns.

fault-of = Failure { $number } of { $all }: { $verdict }
label-what = What
label-where = Where
label-then = Then
label-inside = Inside
label-when = When
label-why = Why
label-fix = Fix
label-note = Note
heading-input = Input:
heading-answer = Right answer:
heading-output = Your output:
heading-output-of-a-copy = The copy's output:
heading-stderr = Your standard error:
heading-judged = The output that it was given:
heading-its-stderr = Its standard error:
heading-repeat = To repeat this run:
heading-explain = To follow the right answer, save an input as { $file } and run:
heading-retest = After you mend it, run:
nothing = (nothing)
lines-skipped = … after { $skipped } { $skipped ->
    [one] line
   *[other] lines
}:
lines-more = … and { $more } more { $more ->
    [one] line
   *[other] lines
} (--save keeps all)
lines-go-on = … and so on
lines-more-saved = … and { $more } more { $more ->
    [one] line
   *[other] lines
}
files-accepted = { $passed } of { $files } { $files ->
    [one] file
   *[other] files
} accepted.
no-failure = No failure found in { $files } { $files ->
    [one] file
   *[other] files
} with { $cases } { $cases ->
    [one] case
   *[other] cases
}.
no-failure-in-inputs = No failure found in { $inputs } { $inputs ->
    [one] input
   *[other] inputs
}.
slowest-run = The slowest of them took { $seconds } s.
heaviest = On the heaviest file that the statement allows, with { $cases } { $noun }s, it took { $seconds } s of the { $limit } s allowed.
heaviest-memory = It used { $megabytes } MB of memory, of the { $limit } MB allowed.
heaviest-too-much = But on the heaviest file that the statement allows, with { $cases } { $noun }s, { $death }. A judge's data may well be lighter.
not-conclusive = This is not conclusive. There was no time for these kinds; raise --time:
corner = The statement allows such an input, but a judge's data may have none.
behind = Found in a copy with the trouble above put out of the way. Your file was not changed.
near-fit = On this input the program behaves as if that were so, but on some others it does not. So its fault may only be like this one, or it may have more.
no-evidence = Nothing points to one cause. Follow your program by hand on this input.

## When a program fails

when-often = Fails on { $failed } of { $tried } { $noun }{ $tried ->
    [one] {""}
   *[other] s
}.
when-smallest = Fails even on a { $noun } as small as this.
when-always = Fails on every one of { $tried } { $noun }s.
inside-all = Fails on all { $tried } { $noun }s where { $rule }.
inside-some = Fails on { $failed } of { $tried } { $noun }s where { $rule }.
outside-none = None of { $tried } other { $noun }s fails in this way.
outside-some = Of { $tried } other { $noun }s, { $failed } { $failed ->
    [one] fails
   *[other] fail
} too.
left-out = Another { $count } { $count ->
    [one] fails with other symptoms, and is
   *[other] fail with other symptoms, and are
} not counted.
slips-forgiven = These counts overlook slips of spelling and layout.
counted-on-a-copy = These counts are from a copy with the trouble above put out of the way.
rough-limit = The number in that rule only bounds the failures that were seen, and may be no sharp limit.
both = { $one } and { $other }
at-least = at least { $amount }
at-most = at most { $amount }
exactly = exactly { $amount }
when-after-others = Fails { $others ->
    [one] only after another { $noun }
   *[other] after { $others } other { $noun }s
}. Alone, none fails in this way.
when-before-another = The first { $noun } fails only when another follows it. Alone, none fails in this way.
when-named-so = Under plain names the failure goes away, so look at how you read the end of one { $noun } and the name of the next.
when-as-alone = The program prints for each { $noun } just what it prints alone, so look at what must change from one answer to the next, such as its number.
when-parted = Only blank lines differ, so look at what you print between two answers.
when-reversed = In the other order the failure goes away.
when-left-behind = Look at what one { $noun } leaves behind for the next.
when-twice = The second { $noun } fails even after itself.
when-grows = As many copies of one { $noun } fail too, so look for something that grows or fills up with every { $noun }.
when-as-written = Fails only on the file as it is written. The same { $noun }s get the right answers with their parts in another order and each given once, so look at how you read.
when-sometimes = Fails only sometimes: in { $failed } of { $runs } runs on this same input. So it depends on something besides the input, such as memory that was never set.
when-slow = It is slow and not stuck. Small { $noun }s of every kind ended, and it got { $passed } of them right. Its longest finished run took { $seconds } s.
in-each-failure = In each such failure that was seen, { $shape }.
in-each-small-failure = In the smallest such failures, { $shape }.
in-nearly-every-failure = In nearly every such failure, { $shape }.
prints-nothing = It prints nothing at all.
answers-too-many = It prints more answers than there are { $noun }s. Either it answers one twice, or it takes part of the input for one more.
stops-early = It answers the first { $noun } and then ends, so look at its main loop and at where the next { $noun } is read.
varies = Its answer changes from run to run, so it depends on something besides the input, such as memory that was never set.
after-the-answers = It has printed every answer first, if only into a buffer.
never-ends = This input is tiny and others like it take a moment, so the program is not slow: it never ends.

## Where it goes wrong

place = Line { $line }: { $remark }
with-detail = { $text } ({ $detail }).
beyond = beyond `{ $name }`
called-from = The call came from line { $line }.
compiler-says = The compiler says: { $words }.
endless-loop = The program never leaves this loop.
endless-reading = The program never leaves this loop, which reads input.
endless-recursion = The program does not get out of this recursion.
never-set = `{ $name }` gets no first value here, and the result depends on that.
long-loop = The time goes in this loop.
stuck-here = The program is stuck here.
runs-out-of-memory = The memory runs out here.
takes-the-time = Most of the time goes here.
opens-file = This opens a file.
opens-file-twice = This opens a file, and so does line { $line }.
opens-file-often = This opens a file, and so do lines { $lines } and { $last }.
prints-that = This prints that text.
sets-exit-code = This sets the exit code.
waits = This waits for a key or for ever, which a judge may not allow.
parts-streams = This turns off the synchronisation of `cin` and `cout` with `scanf` and `printf`.
only-shows-here = The trouble shows here, but the line to change may be another.
mending-cures = With that mended in a copy, this failure goes away.
mending-changes = A first try at mending that in a copy changes the result.
not-shown-to-matter = Whether that does any harm has not been shown.

## What a checked run saw

trouble-writes-outside = This writes outside an array
trouble-reads-outside = This reads outside an array
trouble-bad-index = This uses an index that is out of range
trouble-empty-container = This takes something from an empty container
trouble-null-pointer = This uses a null pointer or reference
trouble-bad-pointer = This uses memory that is not, or no longer, the program's
trouble-missing-return = This function ends without a `return`. An old compiler lets that pass, but with a new one the program may crash or loop
trouble-division-by-zero = This divides by zero
trouble-overflow = A number here does not fit its type
trouble-recursion = This call repeats without end, until the stack is full
trouble-large-locals = The local variables of this function do not fit on the stack. Make a large array global or `static`
trouble-missing-key = This looks up a key that is not there
trouble-end-of-input = This reads past the end of the input
trouble-bad-number = This takes something for a number that is none
trouble-no-file = This opens a file that is not there
trouble-unset-variable = This uses a variable that has no value yet
trouble-no-value = This expects a value where there is none
trouble-assertion = This assertion fails
trouble-out-of-memory = This asks for more memory than there is
trouble-exception = This raises an error that nothing catches
trouble-trap = A check stops the program here: an index is out of range, or a function ends without a `return`
trouble-harmless = The language leaves this undefined, though judges let it pass
trouble-stopped = The program aborts here

## What the compiler suspects

suspicion-unset = This uses a variable that was never set.
suspicion-maybe-unset = This may use a variable that was never set.
suspicion-assignment = This condition assigns with `=`, where `==` compares.
suspicion-no-effect = This statement does nothing.
suspicion-empty-body = A `;` straight after the condition ends this statement.
suspicion-indentation = Without braces, only the first statement below belongs to this one.
suspicion-falls-through = Without a `break`, this runs on into the next case.
suspicion-always-the-same = This comparison always gives the same result.
suspicion-compares-address = This compares addresses, not text. Use strcmp.
suspicion-precedence = These operators may not group as they seem to.
suspicion-clears-too-little = The size given here is not that of the whole array.
suspicion-format = This format does not fit its argument.
suspicion-does-not-fit = This value does not fit its type.
suspicion-no-return = This function can end without a `return`.
suspicion-dangling-result = This returns the address of a local variable.

## A fix

fix-passes = With this change, the program passes { $cases } { $noun }s of every kind.
fix-passes-inputs = With this change, the program passes { $inputs } inputs from the generator.
fix-passes-tests = This change makes your { $tests ->
    [one] one test
   *[other] { $tests } tests
} pass, which does not prove it right.
fix-in-part = This is only part of a fix. With it, the program does better on { $better } of { $failed } failing inputs that were tried, and worse on none.
fix-still-fails = It still fails on this input ({ $verdict }):
fix-still-fails-more = It still fails on a longer input ({ $verdict }).
fix-is-here = The fix goes here.

## Notes

note-no-sanitizers = This compiler has no sanitizers, so only crashes, hangs and plainly bad indices can be traced to a line.
sanitizers-do-not-start = The sanitizers do not always start on this machine, so only crashes, hangs and plainly bad indices can be traced to a line. The usual causes are a `ulimit -v`, or a compiler that is older than the system.
note-no-source = Name the source file instead of a command, and the report can quote the line.
note-near-limit = One run took { $seconds } s of the { $limit } s allowed, so a slower judge may say Time Limit Exceeded.
note-one-cause = One mistake may be behind several of these failures. Mend the first, and then run this again.
note-more-faults = Other inputs fail too, perhaps for the same reasons.
note-open-point = { $remark } Your program differs there ({ $verdict }), which matters only if a judge has such an input:
note-few-inputs = The generator ran { $drawn } times, and printed only { $different } different { $different ->
    [one] input
   *[other] inputs
}. If it could print more, seed it from its first argument and not from the clock.
note-not-shrunk = The generator's randomness is out of reach, so the input could not be shrunk. { $failures ->
    [one] It is the only one that failed.
   *[other] It is the smallest of its kind among { $failures } that failed.
} For a tiny one, name a source in C, C++, Python or Java that uses the standard random numbers.
note-cleaned = { $name } is not exactly as the statement has it, so the program got a clean copy.

## A finding in a few words

phrase-line = line { $line }: { $remark }
phrase-layout = gets spaces or line breaks wrong
phrase-wording = does not write its answers in the right form
phrase-unsafe = writes outside an array
phrase-after-others = fails only after other cases
phrase-sometimes = fails only sometimes on one input
phrase-always = fails even on the smallest inputs
phrase-rule = fails where { $rule }
habit-phrase = { $id ->
    [uses-files] uses a file, not standard input and output
    [prompt-printed] prints a prompt
    [timing-printed] prints its running time
    [extra-output] prints more than the answers
    [misspelt-output] misspells the output
    [waits-for-key] waits for a key at the end
    [terminator-missed] does not stop at the last line
    [exit-code] exits with a code other than 0
    [mixed-streams] mixes the streams of C and C++
    [too-slow] too slow on large inputs
   *[other] {""}
}

## Habits

hint-uses-files = The program uses a file instead of standard input or output, and a judge has no such file. Remove the freopen or open, or put it under #ifndef ONLINE_JUDGE.
hint-prompt-printed = The program prints a prompt. Nobody types at a judge, and all that is printed is compared with the answer.
hint-timing-printed = The program prints how long it took. Remove that line, or send it to standard error.
hint-extra-output = The program prints more than the answers. If that is for debugging, remove it or send it to standard error.
hint-misspelt-output = The output is not spelt as the statement has it. A judge compares every character, with its case and punctuation.
hint-waits-for-key = The program waits after its last answer, as if to keep a window open. A judge presses no key, so just return from main.
hint-terminator-missed = The program takes the input's last line, { $terminator }, for the start of one more case. Test for it before you print or read anything else. If you do, check that the test compares the text, in these very letters.
hint-exit-code = The program answers, and then exits with a code other than 0, which a judge calls a Runtime Error. End main with `return 0`.
hint-mixed-streams = After `sync_with_stdio(false)`, `cin` and `cout` no longer keep in step with `scanf`, `getchar`, `printf` and `puts`. Use only one family, or remove that call.
hint-end-missed = The program reads on when the input has ended.
hint-too-slow = The program is too slow on large inputs.
