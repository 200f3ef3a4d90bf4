/* Pairs of names that would be one name in Rust. */
struct fields { int type; int type_; };
struct flags { unsigned ref : 4, ref_ : 4, a : 4, a_ : 4, set_a : 4; };
enum words { loop = 1, loop_ = 2, name = 3, name_ = 4 };
typedef char u8;
typedef long u8_;
#define move 5
#define move_ 6
extern int match, match_;
int type(int in, int in_);
int type_(void);
int digits(struct fields f, struct flags b);
