// Model-written: a class with methods, which prints nothing until every search is done.
#include <cmath>
#include <cstdio>
#include <cstdlib>

class Board {
public:
    explicit Board(int size = 0) : n(size) { for (int i = 0; i < n; i++) b[i] = i; }
    void shuffle() {
        for (int i = n - 1; i > 0; i--) {
            int j = random() % (i + 1), held = b[i];
            b[i] = b[j], b[j] = held;
        }
    }
    bool solved() const {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < i; j++)
                if (std::abs(b[i] - b[j]) == i - j) return false;
        return true;
    }
    void show() const {
        for (int i = 0; i < n * n; i++) std::printf("%c%c", b[i / n] == i % n ? 'Q' : '.', i % n < n - 1 ? ' ' : '\n');
    }

private:
    int n, b[24];
};

struct Result { Board first; long min = 1L << 40, max = 0, total = 0; };

int main() {
    Result results[25];
    srandom(1234);
    for (int n = 4; n <= 20; n++) {
        Board board(n);
        Result &result = results[n];
        for (int trial = 0; trial < 10; trial++) {
            long count = 0;
            do { board.shuffle(); count++; } while (!board.solved());
            if (trial == 0) result.first = board;
            if (count < result.min) result.min = count;
            if (count > result.max) result.max = count;
            result.total += count;
        }
    }
    for (int n = 4; n <= 20; n++) {
        const Result &result = results[n];
        std::printf("Size %d\n", n);
        result.first.show();
        std::printf("min %ld max %ld mean %.1f n^n %e n! %e\n\n", result.min, result.max, result.total / 10.0,
                    std::pow(n, n), std::tgamma(n + 1));
    }
}
