## What is wrong with an output

in-case = 第 { $case } 组数据：{ $message }
in-named-case = 第 { $case } 组数据（{ $name }）：{ $message }
output-ends = 这里应该是{ $expected }，但输出已经结束了
output-unreadable = 这里应该是{ $expected }，读到的却是 { $found }
answer-missing = 缺少这组数据的答案，接下来的一行是 { $found }
output-goes-on = 最后一个答案之后还有多余的输出 { $found }
output-too-long = 输出太长了
byte-order-mark = 答案都对，但输出以字节顺序标记（BOM）开头，PowerShell 的 `>` 就会这样写；请改用 `cmd /c "my.exe < in.txt > out.txt"` 保存
line-blank = 输出的第 { $line } 行是多余的空行
line-of-blanks = 输出的第 { $line } 行只有空格，是多余的
line-unended = 输出的第 { $line } 行末尾没有换行
line-ends-in-blanks = 输出的第 { $line } 行有行末空格：{ $found } 应为 { $proper }
line-indent = 输出的第 { $line } 行缩进不对：{ $found } 应为 { $proper }
line-indent-and-blanks = 输出的第 { $line } 行缩进不对，还有行末空格：{ $found } 应为 { $proper }
line-spacing = 输出的第 { $line } 行空格或换行位置不对：{ $found } 应为 { $proper }

## A checker's message

cases = 共 { $cases } 组数据
no-input = 无法读取输入：{ $why }
no-case = 输入里没有数据
wrong-answer-file = 答案文件本身有错：{ $fault }
no-answer-file = 无法读取答案文件：{ $error }
no-output = 读不到输出：{ $error }
