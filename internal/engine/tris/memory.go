package tris

import "sync"

// Memory is what the learner has seen humans do. Its zero value is empty.
type Memory struct {
	records int
	// latest is the last cell taught in each situation, plus one; 0 is none.
	latest [SituationCodes]Cell
	times  [LessonCodes]uint32
}

// Learn adds a lesson, which from now on replaces any for the same situation.
func (m *Memory) Learn(lesson Lesson) {
	m.records++
	m.latest[lesson.Situation] = lesson.Cell + 1
	m.times[lesson.Code()]++
}

// Recall finds the latest lesson for the identical situation.
func (m *Memory) Recall(situation Situation) (Lesson, bool) {
	if m.latest[situation] == 0 {
		return Lesson{}, false
	}
	return Lesson{situation, m.latest[situation] - 1}, true
}

// Records counts the lessons learnt, duplicates included.
func (m *Memory) Records() int { return m.records }

// Times counts how often one lesson was taught.
func (m *Memory) Times(lesson Lesson) int { return int(m.times[lesson.Code()]) }

// Lessons lists the lesson in force for each known situation.
func (m *Memory) Lessons() []Lesson {
	var lessons []Lesson
	for situation := range Situation(SituationCodes) {
		if lesson, found := m.Recall(situation); found {
			lessons = append(lessons, lesson)
		}
	}
	return lessons
}

// PlayableSituations counts the situations in which a player can have to move.
var PlayableSituations = sync.OnceValue(func() int {
	count := 0
	for situation := range Situation(SituationCodes) {
		if len(situation.LegalMoves()) > 0 {
			count++
		}
	}
	return count
})
