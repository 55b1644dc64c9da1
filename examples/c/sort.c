/* A program to be measured. It knows nothing of that. */
#include <stdio.h>

static void sort(int *items, int count) {
  for (int i = 1; i < count; i++) {
    for (int j = i; j > 0 && items[j - 1] > items[j]; j--) {
      int moved = items[j];
      items[j] = items[j - 1];
      items[j - 1] = moved;
    }
  }
}

int main(void) {
  int items[] = {5, 2, 9, 1, 7, 3};
  sort(items, 6);
  for (int i = 0; i < 6; i++) printf(i < 5 ? "%d " : "%d\n", items[i]);
  return 0;
}
