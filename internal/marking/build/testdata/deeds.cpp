#include <Windows.h>
#include <conio.h>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <thread>
#include <vector>
using namespace std;

int deeper(int n) { return deeper(n + 1) + 1; }
int runs;

int main(int count, char **args) {
  string deed = args[1], word;
  if (deed == "talk") for (cout << "> "; cin >> word; cout << "> ") cout << word.size();
  if (deed == "thread") thread([&] { cout << "> "; cin >> word; cout << word; }).join();
  if (deed == "key") { cout << "> "; while (!kbhit()) {} cout << getch() << "> "; cout << _getch(); }
  if (deed == "exit") { cout << ++runs; exit(3); }
  if (deed == "crash") return vector<int>().at(1);
  if (deed == "overflow") return deeper(0);
  if (deed == "hang") for (volatile int i = 0;;) i = i + 1;
  if (deed == "flood") for (;;) cout << "menu\n";
  if (deed == "fill") for (ofstream file("big.txt");;) file << "some words" << endl;
  if (deed == "hoard") for (;;) new char[50 << 20];
  if (deed == "sleep") {
    Sleep(600000);
    this_thread::sleep_for(chrono::hours(1));
    for (time_t end = time(0) + 60; time(0) < end;) {}
    for (clock_t end = clock() + 60 * CLOCKS_PER_SEC; clock() < end;) {}
    cout << "awake";
  }
  if (deed == "dress") {
    system("color 0a"); system("cls"); system("pause");
    SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
    COORD place = {1, 2};
    SetConsoleCursorPosition(GetStdHandle(STD_OUTPUT_HANDLE), place);
    cout << "però";
  }
  if (deed == "random") { srand(time(0)); cout << rand() << random_device()(); }
  if (deed == "files") { ifstream("C:\\Users\\Anna Rossi\\in.txt") >> word; ofstream("../out.txt") << word; }
  if (deed == "pry") cout << (ifstream(args[2]) ? "seen" : "hidden");
}
