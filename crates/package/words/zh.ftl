folder-not-empty = 文件夹不是空的
unfit = { $name } 不符合题面：{ $why }
unfit-case = 第 { $number } 组：{ $fault }
unfit-empty = 里面没有数据
limit = { $limit }，而这个题目包会达到 { $found }；请少加几个文件，或换小一些的
limit-tests = Hydro 最多接受 { $most } 个测试点
limit-seconds = Hydro 最多接受 { $most } 秒的总时限
limit-megabytes = 洛谷最多接受 { $most } MB 的数据

## What to do with a package

wrote = 已写入 { $place }，含 { $files } 个测试点。
step-legacy = 压缩成 zip 后导入 DOMjudge，或用 `verifyproblem` 检查。
step-2025 = 用 BAPCtools 检查。要导入 DOMjudge，请改用 --format legacy。
step-hydro = 在 Hydro 的题库里选择“从 Hydro 导入”，上传这个 zip。
step-luogu-create = 在洛谷新建题目，粘贴 { $beside } 里的 statement.zh.md，并上传配图 picture.png。
step-luogu-upload = 把这个 zip 作为测试数据上传。各子任务按加和计分时，总分是 100。
step-luogu-checker = 给题目加上 Special Judge 标签。
step-hustoj = 在 HUSTOJ 的管理后台，用“导入问题”上传这个文件。
step-hustoj-checker = HUSTOJ 不会自动编译特判程序。请在这道题的数据目录里运行 `g++ -O2 -o spj spj.cc`。
step-hustoj-show = 导入的题目默认隐藏。请在问题列表里点击“未启用”，把它启用。
extras = { $home } 里有中英文讲义各一份，{ $catches } 说明每个测试点一定能卡掉哪些错误。
seed = 随机种子是 { $seed }。请不要外传：用它能重新生成这套数据。

## The statement and the handout, in Markdown

sample-input = 样例输入
sample-output = 样例输出
limits = 限制
limits-each-test = 时间限制：每个测试点 { $seconds } 秒。内存限制：{ $megabytes } MB。
limits-icpc = 时间限制：每个测试点 { $seconds } 秒。内存限制：以评测系统的设置为准。
limits-hustoj = 时间限制：所有测试点合计 { $seconds } 秒。内存限制：{ $megabytes } MB。
languages-hydro = 提交 C++ 时，请选择名字里带 O2 的语言，例如 C++14(O2)。其他选项不开优化，正确的程序也可能超时。Java 和 Kotlin 的各项时限是 { $rate } 倍。
languages-luogu = 提交 C 或 C++ 时，请开启 O2 优化。不开优化，正确的程序也可能超时。
subtasks = 子任务
scoring-hydro = 子任务的所有测试点都通过才能得分。部分子任务的时限更短。
scoring-luogu = 子任务的分值由其中各测试点分摊。部分子任务的时限更短。
subtask-limits = { $title }：{ $points } 分，每个测试点 { $seconds } 秒
subtask-small = 小数据
subtask-corners = 边界情况
subtask-full-size = 最大规模
subtask-speed = 运行速度

## What each test is for

catches-file = catches.zh.txt
catches-intro = 每个测试点下面列出的，是它一定能卡掉的已知错误。
catches-test = { $name }：{ $about }
subtask-points = { $title }：{ $points } 分
about-sample = 题面中的样例
about-ordinary = { $about }（已去掉边界情况）
about-load = 运行最久的一个：{ $count } 组与 { $name } 同类的数据
about-added = 自行添加，来自 { $name }
