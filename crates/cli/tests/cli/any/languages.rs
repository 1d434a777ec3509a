//! These need more than Rust, and are run by `.ci/run languages`.

use super::*;

const BRUTE: &str = "input()\nprint(max(map(int, input().split())))\n";
/// It misses a last number that is the largest.
const MINE: &str = r#"#include <stdio.h>
int main(void) {
    int n, i, most, a[200];
    freopen("most.in", "r", stdin); freopen("most.out", "w", stdout);
    scanf("%d", &n);
    for (i = 0; i < n; i++) scanf("%d", a + i);
    for (i = 1, most = a[0]; i < n - 1; i++) if (a[i] > most) most = a[i];
    printf("%d\n", most);
    return 0;
}"#;

const GENERATORS: [(&str, &str); 4] = [
    (
        "gen.c",
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        #define UP_TO(most) (rand() % (most) + 1)
        int main(void) {
            int n; srand(time(0)); freopen("most.in", "w", stdout);
            printf("%d\n", n = UP_TO(200));
            while (n--) printf("%d ", UP_TO(1000));
        }"#,
    ),
    (
        "gen.cpp",
        r#"#include <bits/stdc++.h>
        using namespace std;
        mt19937 engine(random_device{}());
        int main() {
            vector<int> all(uniform_int_distribution<>(1, 200)(engine));
            iota(all.begin(), all.end(), 1); shuffle(all.begin(), all.end(), engine);
            cout << all.size() << endl;
            for (int one : all) cout << one << ' ';
        }"#,
    ),
    (
        "gen.py",
        "from random import *\nn = randint(1, 200)\nprint(n)\nprint(*sample(range(1, 999), n))",
    ),
    (
        "Gen.java",
        r#"import java.util.Random;
        public class Gen { public static void main(String[] words) {
            Random random = new Random();
            int n = random.nextInt(12) + 1;
            System.out.println(n);
            while (n-- > 0) System.out.print(random.nextInt(9) + 1 + " ");
        } }"#,
    ),
];

fn folder() -> Folder {
    let add = |folder: Folder, (name, text)| folder.with(name, text);
    GENERATORS.into_iter().fold(Folder::new().with("brute.py", BRUTE).with("my.c", MINE), add)
}

#[test]
#[ignore = "needs g++, Python and Java"]
fn each_languages_randomness_is_taken_over() {
    for (name, _) in GENERATORS {
        let words = format!(
            "stress --gen {name} --reference brute.py --seed 1 --no-fix --format json -- my.c"
        );
        let report = json(&folder().run(&words));
        let input = Vec::from_iter(report["input"].as_str().unwrap().split_whitespace());
        // Java is too slow to be sure of the last steps.
        assert!(input == ["2", "1", "2"] || name == "Gen.java" && input.len() == 3, "{report:#}");
        assert!(report["notes"][0].as_str().unwrap().contains("(most.in, most.out)"), "{report:#}");
    }
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_fork_of_a_generator_gets_its_own_seed() {
    let in_c =
        "#include <stdio.h>\nint main(int n, char **words) { printf(\"2\\n50 %s\\n\", words[1]); }";
    let folder =
        folder().with("a.c", in_c).with("a.py", "import sys\nprint('2\\n50', sys.argv[1])");
    for name in ["a.c", "a.py"] {
        let words = format!(
            "stress --gen {name} --reference brute.py --seed 1 --no-fix --format json -- my.c"
        );
        assert_eq!(json(&folder.run(&words))["input"], "2\n50 51\n");
    }
}

#[test]
#[ignore = "needs gcc and Python"]
fn a_checker_judges_and_each_helper_answers_for_itself() {
    let read =
        "import sys\n_, given, own, right = [open(name).read().split() for name in sys.argv]\n";
    let folder = folder()
        .with("lenient.py", format!("{read}sys.exit(0 if own[0] in given[1:] else 1)"))
        .with("strict.py", format!("{read}if own != right: sys.exit('too small')"))
        .with("broken.py", format!("{read}print(own[1])"))
        .with("silent.py", "")
        .with("product.c", GENERATORS[0].1.replace("(rand() %", "((unsigned) (rand() * 99999) %"))
        .with("harsh.py", "raise SystemExit(1)")
        .with("unsafe.c", MINE.replace("i < n - 1;", "i < n;").replace("return 0", "a[n - 3] = 0"))
        .with("dies.c", "#include <stdlib.h>\nint main(void) {\nreturn 7 / (rand() % 1 + getenv(\"NONE\") != 0);\n}");
    for (options, code, expected) in [
        ("--gen gen.c --reference brute.py --checker lenient.py --time 1", 0, "No failure"),
        ("--gen gen.c --reference brute.py --checker strict.py", 1, "The checker says: too small"),
        ("--gen gen.c --reference brute.py --checker broken.py", 2, "3 | print(own[1])"),
        ("--gen gen.c --reference brute.py --checker harsh.py", 2, "it or the checker is wrong"),
        ("--gen gen.c --reference unsafe.c", 2, "the reference, unsafe.c, has failed"),
        ("--gen gen.c --reference silent.py", 2, "it prints nothing"),
        ("--gen product.c --reference brute.py", 2, "the generator, product.c, has failed"),
        ("--gen dies.c --reference brute.py", 2, "Line 3: This divides by zero"),
    ] {
        let run = folder.run(&format!("stress {options} --seed 1 --no-fix -- my.c"));
        let told = run.to_string().replace('\n', " ");
        assert!(run.code == code && told.contains(expected), "{options}\n{run}");
    }
    let folder = folder.with("t/1.in", "1\n5").with("t/1.ans", "5").with("class/my.c", MINE);
    for words in [
        "test t --checker harsh.py -- my.c",
        "grade class --data t --unconfined --checker harsh.py",
    ] {
        let run = folder.run(words);
        assert!(run.code == 2 && run.stderr.contains("does not even accept"), "{run}");
    }
}
