sentences = { $first }{ $next }
full-stop = { $text }。
noun-case = 测试用例
comma = 、

## Verdicts

passed = 通过
wrong-answer = 答案错误
presentation-error = 格式错误
time-limit = 超时
output-flood = 输出超限
memory-limit = 内存超限
crash = 运行错误
hidden-memory-error = 隐蔽的数组越界

## How a run ended

death-by-limit = { $death }（{ $option }）
death-exit = 程序的返回值是 { $code }，而评测机要求返回 0
death-signal = 程序被信号 { $number } 终止
death-named-signal = 程序被信号 { $number }（{ $name }）终止
death-status = 程序崩溃，返回值 { $code }（0x{ $status }）：{ $status ->
        [C0000005] 非法访问内存，多半是数组越界或指针出错
        [C000001D] 非法指令
        [C0000094] 除以零
        [C00000FD] 栈溢出
        [C0000135] 找不到它需要的 DLL
        [C0000139] 它需要的 DLL 版本不对
        [C0000374] 堆被破坏，多半是写数组越界
        [C0000409] 程序自行中止，或写局部数组越界
       *[other] 被 Windows 终止
    }
death-time = 程序运行了 { $seconds } 秒还没有结束
death-flood = 程序的输出超过了 { $megabytes } MB
death-files = 程序写入文件的内容超过了 { $megabytes } MB
death-memory = 程序占用的内存超过了 { $megabytes } MB
death-unsafe = 程序写数组越界了，在本机也许没事，交上去却可能是运行错误

## Slips of an output

slip-extra = 输出的第 { $line } 行有多余的内容 { $found }
slip-misworded = 输出的第 { $line } 行是 { $found }，应为 { $proper }
slip-missing = 输出的第 { $line } 行之前少了 { $proper }
wrong-too = 除了格式，答案本身也不对

## The frame of a report. A label has at most six columns.

fault-of = 第 { $number } 个反例（共 { $all } 个）：{ $verdict }
label-what = 原因
label-where = 位置
label-then = 后果
label-inside = 搜索
label-when = 规律
label-why = 提示
label-fix = 修改
label-note = 注意
heading-input = 输入：
heading-answer = 正确答案：
heading-output = 你的输出：
heading-output-of-a-copy = 副本的输出：
heading-stderr = 你的标准错误输出：
heading-judged = 交给它的输出：
heading-its-stderr = 它的标准错误：
heading-repeat = 要重现这次对拍，运行：
heading-explain = 想看正确答案是怎么得出的，把输入保存为 { $file }，再运行：
heading-retest = 改好之后，运行：
nothing = （没有输出）
lines-skipped = ……略去前 { $skipped } 行：
lines-more = ……还有 { $more } 行（用 --save 可以完整保存）
lines-go-on = ……后面还有很多
lines-more-saved = ……还有 { $more } 行
files-accepted = 共 { $files } 个测试点，通过 { $passed } 个。
no-failure = 测了 { $files } 个文件，共 { $cases } 组数据，没有发现错误。
no-failure-in-inputs = 测试了 { $inputs } 个输入，没有发现错误。
slowest-run = 其中最慢的一次用时 { $seconds } 秒。
heaviest = 题面允许的极限数据（{ $cases } 个{ $noun }）用时 { $seconds } 秒，时限是 { $limit } 秒。
heaviest-memory = 占用内存 { $megabytes } MB，上限是 { $limit } MB。
heaviest-too-much = 不过在题面允许的极限数据（{ $cases } 个{ $noun }）上，{ $death }。评测数据很可能没有这么强。
not-conclusive = 但还不能下结论。下面几类数据没来得及测，请调大 --time：
corner = 题面允许这样的输入，但评测数据里不一定有。
behind = 这是把你的程序复制一份、在副本里绕开上面的问题之后发现的。你的文件没有被改动。
near-fit = 程序在这组输入上的表现与此相符，在另一些输入上却不符。可能实际的错误只是与此相近，也可能还有别的错误。
no-evidence = 没有线索指向某一个原因。请用这组输入手动模拟一遍你的程序。

## When a program fails

when-often = 测了 { $tried } 个{ $noun }，错了 { $failed } 个。
when-smallest = 连这么小的{ $noun }也过不了。
when-always = 测了 { $tried } 个{ $noun }，全都错了。
inside-all = “{ $rule }”的{ $noun }测了 { $tried } 个，全都错了。
inside-some = “{ $rule }”的{ $noun }测了 { $tried } 个，错了 { $failed } 个。
outside-none = 其余 { $tried } 个{ $noun }都没有这样的错。
outside-some = 其余 { $tried } 个{ $noun }里错了 { $failed } 个。
left-out = 另有 { $count } 个也错了，但错法不同，没有计入。
slips-forgiven = 这些数字不计拼写和格式上的错误。
counted-on-a-copy = 这些数字是把你的程序复制一份、绕开上面的问题之后测得的。
rough-limit = 条件里的数是从测到的错误里总结的，不一定是准确的分界。
both = { $one }，且{ $other }
at-least = 至少为 { $amount }
at-most = 不超过 { $amount }
exactly = 恰好为 { $amount }
when-after-others = 单独测每个{ $noun }都不出这个错，接在{ $others ->
    [1] 另一个
   *[other] {" "}{ $others } 个
}{ $noun }后面就错了。
when-before-another = 单独测每个{ $noun }都不出这个错，后面再接一个{ $noun }，第一个就错了。
when-named-so = 换成简单的名字就不出这个错了，请检查读完一个{ $noun }、再读下一个名字的那段代码。
when-as-alone = 每个{ $noun }的输出都和单独测时一模一样，请检查每组输出里应该变化的部分，比如编号。
when-parted = 和单独测时相比只有空行不同，请检查两组答案之间输出了什么。
when-reversed = 把两组数据的顺序调换，就不出这个错了。
when-left-behind = 请检查上一个{ $noun }的数据是否都清空了。
when-twice = 把第二个{ $noun }在同一份输入里连写两遍，也会出错。
when-grows = 把同一个{ $noun }重复这么多遍也会错，请找找有什么随着每组数据不断增长，或者被逐渐填满。
when-as-written = 只在这个文件现在的写法下出错。同样的{ $noun }，各部分换个顺序并去掉重复，答案就对了，所以请检查读入。
when-sometimes = 时对时错：同一份输入运行 { $runs } 次，错了 { $failed } 次。说明结果不只取决于输入，比如用到了未初始化的内存。
when-slow = 是太慢，不是死循环。各类较小的{ $noun }都能跑完，其中 { $passed } 个做对了，跑完的几次里最慢的用时 { $seconds } 秒。
in-each-failure = 测到的这类错误都是这样：{ $shape }。
in-each-small-failure = 在最小的那些数据上，这类错误每次都是这样：{ $shape }。
in-nearly-every-failure = 这类错误几乎每次都是这样：{ $shape }。
prints-nothing = 程序没有任何输出。
answers-too-many = 输出的答案比{ $noun }多：要么同一个答了两遍，要么把输入的一部分当成了又一个{ $noun }。
stops-early = 程序做完第一个{ $noun }就结束了，请检查主循环，以及读入下一个{ $noun }的地方。
varies = 每次运行的答案不一样，说明结果不只取决于输入，比如用到了未初始化的内存。
after-the-answers = 出错之前答案已经全部输出，只是可能还在缓冲区里。
never-ends = 这组输入很小，类似的输入都是一下就跑完了，所以程序不是慢，而是根本停不下来。

## Where it goes wrong

place = 第 { $line } 行：{ $remark }
with-detail = { $text }（{ $detail }）。
beyond = 超出了 `{ $name }` 的范围
called-from = 调用来自第 { $line } 行。
compiler-says = 编译器的警告是：{ $words }。
endless-loop = 程序在这里陷入了死循环。
endless-reading = 程序在这个读入循环里出不来。
endless-recursion = 程序在这个递归里出不来。
never-set = 这里的 `{ $name }` 没有初始化，而结果和它的初值有关。
long-loop = 时间都花在这个循环里。
stuck-here = 程序卡在了这里。
runs-out-of-memory = 内存在这里耗尽了。
takes-the-time = 大部分时间都花在这里。
opens-file = 这里打开了文件。
opens-file-twice = 这里打开了文件，第 { $line } 行也是。
opens-file-often = 这里打开了文件，第 { $lines }、{ $last } 行也是。
prints-that = 那段文字是这里输出的。
sets-exit-code = 程序的返回值是这里给出的。
waits = 这里在等待按键或无限等待，评测机上可能不允许。
parts-streams = 这里关闭了 `cin`、`cout` 与 `scanf`、`printf` 的同步。
only-shows-here = 问题在这里暴露出来，但要改的可能是别的行。
mending-cures = 在副本里改掉这一处，这个错误就消失了。
mending-changes = 在副本里试着改了这一处，结果就变了。
not-shown-to-matter = 还不能确定它是否会导致出错。

## What a checked run saw

trouble-writes-outside = 这里写数组越界了
trouble-reads-outside = 这里读数组越界了
trouble-bad-index = 这里的下标越界了
trouble-empty-container = 这里从空容器里取元素了
trouble-null-pointer = 这里用了空指针或空引用
trouble-bad-pointer = 这里访问了不属于程序的内存，或已经释放的内存
trouble-missing-return = 这个函数没有 `return` 就结束了。旧编译器下可能没事，新编译器下程序可能崩溃或死循环
trouble-division-by-zero = 这里除以零了
trouble-overflow = 这里有数值溢出，超出了类型的范围
trouble-recursion = 这里无限递归，直到栈溢出
trouble-large-locals = 这个函数的局部变量太大，栈放不下。请把大数组开成全局变量，或者加上 `static`
trouble-missing-key = 这里查找了一个不存在的键
trouble-end-of-input = 输入已经读完了，这里还在读
trouble-bad-number = 这里把不是数字的内容当成了数字
trouble-no-file = 这里要打开的文件不存在
trouble-unset-variable = 这里用了还没有赋值的变量
trouble-no-value = 这里需要一个值，拿到的却是空的
trouble-assertion = 这里的断言失败了
trouble-out-of-memory = 这里申请的内存太多了
trouble-exception = 这里抛出了异常，而且没有被捕获
trouble-trap = 运行时检查在这里终止了程序：可能是下标越界，或者函数没有 `return` 就结束了
trouble-harmless = 这是未定义行为，不过在评测机上一般没事
trouble-stopped = 程序在这里异常终止

## What the compiler suspects

suspicion-unset = 这里用了未初始化的变量。
suspicion-maybe-unset = 这里可能用了未初始化的变量。
suspicion-assignment = 这个条件里写的是赋值 `=`，比较要用 `==`。
suspicion-no-effect = 这条语句没有任何效果。
suspicion-empty-body = 条件后面紧跟着一个 `;`，语句到这里就结束了。
suspicion-indentation = 没有花括号，下面只有第一条语句归它管。
suspicion-falls-through = 少了 `break`，这里会继续执行下一个 case。
suspicion-always-the-same = 这个比较的结果永远不变。
suspicion-compares-address = 这里比较的是地址，不是字符串的内容。请用 strcmp。
suspicion-precedence = 这些运算符的优先级可能和你想的不一样。
suspicion-clears-too-little = 这里给的大小不是整个数组的大小。
suspicion-format = 格式串与参数的类型不匹配。
suspicion-does-not-fit = 这个值超出了类型的范围。
suspicion-no-return = 这个函数可能没有 `return` 就结束。
suspicion-dangling-result = 这里返回了局部变量的地址。

## A fix

fix-passes = 这样改之后，程序通过了各种类型的 { $cases } 个{ $noun }。
fix-passes-inputs = 这样改之后，程序通过了生成器给出的 { $inputs } 个输入。
fix-passes-tests = 这样改能通过你的 { $tests } 个测试，但这不能证明它是对的。
fix-in-part = 这只改对了一部分。在试过的 { $failed } 个出错的输入中，有 { $better } 个变好了，没有变差的。
fix-still-fails = 在这个输入上仍然出错（{ $verdict }）：
fix-still-fails-more = 在一个较长的输入上仍然出错（{ $verdict }）。
fix-is-here = 要改的地方在这里。

## Notes

note-no-sanitizers = 这个编译器没有 sanitizer，所以只有崩溃、卡死和明显的下标越界能定位到行。
sanitizers-do-not-start = sanitizer 在本机不能正常启动，所以只有崩溃、卡死和明显的下标越界能定位到行。常见的原因是设置了 `ulimit -v`，或者编译器比系统旧。
note-no-source = 把命令换成源文件，报告就能指出是哪一行。
note-near-limit = 时限是 { $limit } 秒，有一次运行用了 { $seconds } 秒，在较慢的评测机上可能超时。
note-one-cause = 这几个反例可能是同一处错误造成的。先改好第一个，再重新运行。
note-more-faults = 还有别的输入也会出错，原因可能相同。
note-open-point = { $remark }你的程序处理得不一样（{ $verdict }），只有评测数据里出现这种输入才有影响：
note-few-inputs = 生成器运行了 { $drawn } 次，只生成了 { $different } 个不同的输入。如果它本该生成更多，请用第一个命令行参数作种子，不要用时间。
note-not-shrunk = 无法接管这个生成器的随机数，所以没能缩小输入。共有 { $failures } 个输入出错，这里给出的是同类中最小的。想得到很小的输入，请给出生成器的源文件（C、C++、Python 或 Java），并使用标准库的随机数。
note-cleaned = { $name } 不完全符合题面的格式，所以给程序的是整理过的副本。

## A finding in a few words

phrase-line = 第 { $line } 行：{ $remark }
phrase-layout = 空格或换行不对
phrase-wording = 答案的写法不对
phrase-unsafe = 写数组越界
phrase-after-others = 前面有别的数据时才出错
phrase-sometimes = 同一个输入有时对有时错
phrase-always = 连最小的输入也出错
phrase-rule = 出错的条件：{ $rule }
habit-phrase = { $id ->
    [uses-files] 用了文件输入输出
    [prompt-printed] 输出了提示语
    [timing-printed] 输出了运行时间
    [extra-output] 输出了答案以外的内容
    [misspelt-output] 输出的拼写有误
    [waits-for-key] 结束前等待按键
    [terminator-missed] 读到结束标记没有停止
    [exit-code] 返回值不是 0
    [mixed-streams] 混用了 C 和 C++ 的输入输出
    [too-slow] 大数据上太慢
   *[other] {""}
}

## Habits

hint-uses-files = 程序在读写文件，而不是标准输入输出，评测机上没有这个文件。请删掉 freopen 或 open，或者把它放进 #ifndef ONLINE_JUDGE 里。
hint-prompt-printed = 程序输出了提示语。评测时没有人在敲键盘，输出的所有内容都会拿去和答案比较。
hint-timing-printed = 程序输出了运行时间。请删掉那一行，或者改为输出到标准错误（stderr）。
hint-extra-output = 程序输出了答案以外的内容。如果是调试信息，请删掉，或者改为输出到标准错误（stderr）。
hint-misspelt-output = 输出的拼写和题面不一致。评测机逐字符比较，大小写和标点都不能错。
hint-waits-for-key = 程序输出完答案后还在等待，像是为了不让窗口关闭。评测机不会按键，直接从 main 返回就好。
hint-terminator-missed = 程序把输入的最后一行 { $terminator } 当成了又一组数据的开头。要先判断是不是它，再输出或继续读入。如果已经判断了，请检查比较的是不是字符串的内容，大小写是否一致。
hint-exit-code = 程序输出了答案，但返回值不是 0，评测机会判为运行错误。请在 main 的最后写 `return 0`。
hint-mixed-streams = 写了 `sync_with_stdio(false)` 之后，`cin`、`cout` 就不能再和 `scanf`、`getchar`、`printf`、`puts` 混用。请只用其中一套，或者删掉这一句。
hint-end-missed = 输入已经结束，程序还在继续读。
hint-too-slow = 程序在大数据上太慢。
