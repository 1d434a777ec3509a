and = 和

## Why a file cannot be used

broken-zip = 压缩包无法解开（{ $detail }）
name-twice = 其中 { $name } 出现了两次
same-names = 其中有两个文件同名
other-archive = 只能读取 zip，请先把它解压
locked-zip = 压缩包有密码
too-large = 内容超过了 { $megabytes } MB
too-many-entries = 压缩包里的条目超过了 { $most } 个
too-deep = 压缩包嵌套的层数太多
link = 这是链接，而只有最上层的链接才会被跟随
broken-link = 链接指向的目标不存在
no-programs = 这不是含有 .cpp、.c、.py、.java 或 .rs 文件的文件夹或压缩包
no-such-group = 全班的提交里没有这个文件夹
no-answer = 它旁边没有答案，即同名而以 .ans 或 .out 结尾的文件
no-tests = 里面没有 .in 文件
bad-settings = 无法按这份配置评测：{ $detail }
no-such-test = 配置里的 { $name } 不存在
no-limit = `{ $text }` 不是有效的限制
subtasks-depend = 不支持子任务之间的依赖（`if`）

## Verdicts

passed = 通过
skipped = 已跳过
compile-error = 编译错误
not-run = 未运行

## Causes, as short phrases

two-causes = { $one }；{ $other }
wrong-on-test = 测试点 { $test } 的输出不对
dies-on-test = 在测试点 { $test } 上，{ $death }
other-problem = 这是另一道题的程序
hand-in-the-other = 这是另一道题的程序，请检查是不是交错了文件。
nothing-handed-in = 文件夹是空的
no-source = 只有 { $files }，没有源文件
more-files = 另外 { $more } 个文件
unusable = { $name }：{ $reason }

## The table

column-submission = 提交
column-verdict = 结果
column-score = 得分
column-time = 用时
column-cause = 原因
best-program = { $submission }（{ $programs } 份中最好的）
accepted = 共 { $all } 名学生，通过 { $accepted } 名。
common = 最常见的错误：
unknown = { $verdict }，不属于已知的错误

## A student's report

score = { $submission }：{ $verdict }，{ $score } 分（满分 100）
best-of = 这是你交的 { $programs } 份程序中成绩最好的一份。
not-graded = 没有可以编译的程序：{ $cause }。请提交 .cpp、.c、.py、.java 或 .rs 文件。
no-small-input = 第一处失败：{ $cause }。这个测试点是保密的，也没有别的输入可以给你看。
saved-beside = 完整的输入在这份报告旁边的 { $inputs } 里。同名的 .ans 是正确答案，.got 是你的输出。
all-tests = 全部测试点
subtask = 子任务 { $number }
subtask-points = { $name }：{ $points } 分（满分 { $most }）
time-of = { $seconds } 秒（限时 { $limit } 秒）
why-skipped = 前面有测试点两次运行都超时，跳过的测试点已经不可能得分。
