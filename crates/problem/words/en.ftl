## What is wrong with an output

in-case = case { $case }: { $message }
in-named-case = case { $case } ({ $name }): { $message }
output-ends = expected { $expected }, but the output ends
output-unreadable = expected { $expected }, found { $found }
answer-missing = the answer to this case is missing; the next line is { $found }
output-goes-on = the output goes on after the last answer, with { $found }
output-too-long = the output is far too long
byte-order-mark = the answers are right, but the output starts with a byte order mark, as PowerShell's `>` writes it; save it with `cmd /c "my.exe < in.txt > out.txt"`
line-blank = line { $line } is blank, and should not be there
line-of-blanks = line { $line } has nothing but spaces, and should not be there
line-unended = line { $line } has no line end
line-ends-in-blanks = line { $line } ends in blanks: { $found } should be { $proper }
line-indent = line { $line } has the wrong indent: { $found } should be { $proper }
line-indent-and-blanks = line { $line } has the wrong indent and ends in blanks: { $found } should be { $proper }
line-spacing = line { $line } is spaced or broken differently: { $found } should be { $proper }

## A checker's message

cases = { $cases } { $cases ->
    [one] case
   *[other] cases
}
no-input = the input cannot be read: { $why }
no-case = the input has no case
wrong-answer-file = the answer file is wrong: { $fault }
no-answer-file = the answer cannot be read: { $error }
no-output = there is no output: { $error }
